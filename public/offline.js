// Sets the service worker up once the page takes input, and says when this browser can play with no network.

/** The wait, in milliseconds, before looking again for a server that is wanted. */
const RETRY = 2000;

const workers = navigator.serviceWorker;
const { lang: language, dataset: { release } } = document.documentElement;
const isFromCache = document.body.hasAttribute("data-offline-ready");
/** Whether this page only stands in for one that needs the network. */
const isWaiting = Boolean(document.querySelector("[data-problem=needs_network]"));
/** A page that has just come from the cache loses nothing by starting again from a newer one. */
let isOutdated = false;
let hasAskedToPersist = false;
let retry = 0;

/** @param {ServiceWorker | null | undefined} worker */
const greet = (worker) => worker?.postMessage({ release, language, isHome: location.pathname === "/", isOutdated, isRetry: retry > 0, isWaiting });

/** Each greeting has the worker send what it holds. It may be ended before it replies, so no reply is waited for. */
function greetLater() {
  retry = setTimeout(() => (greet(workers.controller), greetLater()), RETRY);
}

workers.onmessage = ({ data }) => {
  if (data.isWhole) document.body.setAttribute("data-offline-ready", "");
  if (data.isBack) location.reload();
  dispatchEvent(new Event("device-news"));
  clearTimeout(retry);
  if (data.hasUnsent || isWaiting) greetLater();
  // Or the browser may clear its storage, with the only copy of a game.
  if (data.hasUnsent && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
};
workers.oncontrollerchange = () => (isOutdated ? location.reload() : greet(workers.controller));
addEventListener("online", () => greet(workers.controller));

const registration = await (isFromCache ? workers.getRegistration() : workers.register("/sw.js")).catch(() => undefined);
if (registration) {
  isOutdated = isFromCache && Boolean(registration.waiting);
  [registration.waiting, registration.active].forEach(greet);
  const greetOnceInstalled = () => registration.installing?.addEventListener("statechange", () => greet(registration.waiting));
  greetOnceInstalled();
  registration.onupdatefound = greetOnceInstalled;
  if (registration.active && !isFromCache) registration.update().catch(() => {});
}
