// Sets the service worker up once the page takes input, and says when this browser can play with no network.

/** The wait, in milliseconds, before looking again for a server that is wanted. */
const RETRY = 2000;

const workers = navigator.serviceWorker;
const language = document.documentElement.lang;
const { release } = document.documentElement.dataset;
const isFromCache = document.body.hasAttribute("data-offline-ready");
/** Whether this page only stands in for one that needs the network. */
const isWaiting = Boolean(document.querySelector("[data-problem=needs_network]"));
/** Whether this page came from the cache while a newer worker waits. It has only just loaded, so a reload loses nothing. */
let isOutdated = false;
let hasAskedToPersist = false;
let retry = 0;

/**
 * Tells a worker about this page. `welcome` in worker/js/main.js answers.
 * @param {ServiceWorker | null | undefined} worker
 */
function greet(worker) {
  const isHome = location.pathname === "/";
  worker?.postMessage({ release, language, isHome, isOutdated, isRetry: retry > 0, isWaiting });
}

/** Each greeting makes the worker send its unsent games. A worker can be ended before it replies, so this repeats by itself. */
function greetLater() {
  retry = setTimeout(() => {
    greet(workers.controller);
    greetLater();
  }, RETRY);
}

workers.onmessage = ({ data }) => {
  if (data.canAnswer) document.body.setAttribute("data-has-worker", "");
  if (data.isWhole) document.body.setAttribute("data-offline-ready", "");
  if (data.isBack) location.reload();
  dispatchEvent(new Event("device-news"));
  clearTimeout(retry);
  if (data.hasUnsent || isWaiting) greetLater();
  // Unless it is asked to persist, a browser may clear its storage, and the only copy of a game with it.
  if (data.hasUnsent && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
};
workers.oncontrollerchange = () => (isOutdated ? location.reload() : greet(workers.controller));
addEventListener("online", () => greet(workers.controller));

const registering = isFromCache ? workers.getRegistration() : workers.register("/sw.js");
const registration = await registering.catch(() => undefined);
if (registration) {
  isOutdated = isFromCache && Boolean(registration.waiting);
  greet(registration.waiting);
  greet(registration.active);
  const greetOnceInstalled = () => registration.installing?.addEventListener("statechange", () => greet(registration.waiting));
  greetOnceInstalled();
  registration.onupdatefound = greetOnceInstalled;
  if (registration.active && !isFromCache) registration.update().catch(() => {});
}
