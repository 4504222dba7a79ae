// Collects the page's errors, which WebDriver cannot see.

/** A page of the site's origin that loads nothing. */
export const BLANK = "/test/blank";
const WATCHER = "/test/watcher.js";

/** Runs in the page, before any script of its own. */
function watch() {
  const errors = (window.pageErrors = []);
  addEventListener("error", (event) => errors.push(event.message ?? `cannot load ${event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`${event.violatedDirective} blocks ${event.blockedURI}`));
  console.error = (...parts) => errors.push(parts.join(" "));
}

/** @param {import("../support/proxy.js").Proxy} relay */
export function watchPages(relay) {
  relay.own = { [BLANK]: [200, "text/html", "<!doctype html>"], [WATCHER]: [200, "text/javascript", `(${watch})()`] };
  relay.editsReply = (text, path) => (path.startsWith("/g/") ? text.replace("<head>", `<head><script src="${WATCHER}"></script>`) : text);
}
