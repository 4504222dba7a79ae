// Starts the WASM on the pages that have one, says when it cannot, and does the little that every page needs without it.

// In the order in which they hear a tap.
import "./taps.js";
import "./early-input.js";
import "./focus.js";

/** @typedef {{ default: (options: { module_or_path: Promise<Response> }) => Promise<unknown>, start: () => Promise<void> }} Program */

const failure = document.querySelector(".failure");

/** @param {"load" | "crash" | "proxy" | "none"} cause */
const report = (cause) => failure?.setAttribute("data-cause", cause);

/** @param {Event} event */
const languageList = ({ target }) => (target instanceof HTMLSelectElement && target.hasAttribute("data-language") ? target : null);

// On a closed list, an arrow would choose the next language, and reload the page in it.
document.addEventListener("keydown", (press) => {
  const list = languageList(press);
  if (!list?.showPicker || !press.key.startsWith("Arrow")) return;
  press.preventDefault();
  list.showPicker();
});

document.addEventListener("change", async (change) => {
  const language = languageList(change)?.value;
  if (!language) return;
  document.cookie = `lang=${language}; Path=/; Max-Age=31536000; SameSite=Lax`;
  // The service worker cannot read a cookie.
  if (document.body.hasAttribute("data-offline-ready")) await fetch("/device/language", { method: "POST", body: language });
  location.reload();
});

// The rules open in a frame over a game, where the way home would be a trap, and whose sheet hears no key from here.
if (window.frameElement) {
  document.documentElement.classList.add("framed");
  addEventListener("keydown", ({ key }) => key === "Escape" && window.frameElement?.closest("dialog")?.close());
}

/** @param {string} wasm its address */
async function start(wasm) {
  // The server would refuse every request from an address that it does not know as its own.
  const isKnown = failure?.getAttribute("data-host") === location.host || failure?.getAttribute("data-origin") === location.origin;
  report(isKnown ? "none" : "proxy");
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && report("crash"));
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && report("crash"));
  try {
    const bytes = fetch(wasm);
    /** @type {Program} */
    const program = await import(wasm.replace(/wasm$/, "js"));
    await program.default({ module_or_path: bytes });
    await program.start();
  } catch (error) {
    if (isKnown) report("load");
    throw error;
  }
}

// The board sets this attribute when Read aloud is on, or its switch comes into view.
new MutationObserver(() => import("./read-aloud.js").catch(() => {})).observe(document.documentElement, { attributeFilter: ["data-read-aloud"] });

// requirements.js has said why the page cannot work.
if (!document.body.hasAttribute("data-unsupported")) {
  const wasm = document.getElementById("wasm")?.getAttribute("content");
  if (wasm) await start(wasm);
  document.body.setAttribute("data-hydrated", "");
  dispatchEvent(new Event("hydrated"));
  // The page works without any of these, so one that does not arrive is no failure.
  if ("serviceWorker" in navigator && !window.frameElement) import("./offline.js").catch(() => {});
  if ("wakeLock" in navigator && /^\/(g\/[^/]+\/?$|t\/)/i.test(location.pathname)) import("./awake.js").catch(() => {});
  if ("standalone" in navigator && navigator.standalone) import("./home-screen.js").catch(() => {});
}
