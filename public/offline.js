// Sets the service worker up once the page takes input, and says when this browser can play with no network.

/** The wait, in milliseconds, before looking again for a server that is wanted. */
const RETRY = 5000;

const workers = navigator.serviceWorker;
const { lang: language, dataset: { release } } = document.documentElement;
const isFromCache = document.body.hasAttribute("data-offline-ready");
/** A page that has just come from the cache loses nothing by starting again from a newer one. */
let isOutdated = false;
let retry = 0;

/** @param {ServiceWorker | null | undefined} worker */
const greet = (worker) => worker?.postMessage({ release, language, isHome: location.pathname === "/", isOutdated });

workers.onmessage = ({ data }) => {
  // The worker of an earlier release answers too, and keeps games until this one's has come.
  document.body.setAttribute("data-device", "");
  if (data.isWhole) document.body.setAttribute("data-offline-ready", "");
  dispatchEvent(new Event("device-news"));
  clearTimeout(retry);
  if (data.hasUnsent) retry = setTimeout(() => greet(workers.controller), RETRY);
};
workers.oncontrollerchange = () => (isOutdated ? location.reload() : greet(workers.controller));
addEventListener("online", () => greet(workers.controller));

if (document.querySelector("[data-problem=needs_network]")) {
  setInterval(() => fetch("/ready").then(({ ok }) => ok && location.reload(), () => {}), RETRY / 2);
}

const registration = await (isFromCache ? workers.getRegistration() : workers.register("/sw.js")).catch(() => undefined);
if (registration) {
  isOutdated = isFromCache && Boolean(registration.waiting);
  [registration.waiting, registration.active].forEach(greet);
  const greetOnceInstalled = () => registration.installing?.addEventListener("statechange", () => greet(registration.waiting));
  greetOnceInstalled();
  registration.onupdatefound = greetOnceInstalled;
  if (registration.active && !isFromCache) registration.update().catch(() => {});
}
