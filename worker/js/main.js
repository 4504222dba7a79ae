// The service worker's offline half: it keeps the site, and stands in for the server when that cannot be reached.
import { answerCall, respond } from "./calls.js";
import { answerPage } from "./pages.js";
import { askReferee, loadReferee, upgraded } from "./referee.js";
import { isReachable } from "./server.js";
import { cachedFile, forgetOtherEditions, hasOtherEdition, keepSite } from "./site.js";
import { hasOldGames, settings } from "./store.js";
import { followSubscription } from "./subscription.js";
import { copyGames, runErrands } from "./sync.js";
import { worker } from "./worker.js";

worker.addEventListener("install", (install) => {
  const keep = async () => {
    // A whole edition gives way only to a whole one. With none, push messages still need a worker.
    if (!(await keepSite()) && (await hasOtherEdition())) throw new Error("the new release could not be stored");
    // The worker of 0.2.0 can no longer send its games, so this one does not wait its turn.
    if (await hasOldGames()) await worker.skipWaiting();
  };
  install.waitUntil(keep());
});

async function takeOver() {
  await forgetOtherEditions();
  await worker.clients.claim();
  // Their pages cannot read what this release says of them. A reload waits for this event, so it is not waited for.
  if (await hasOldGames()) (await worker.clients.matchAll({ type: "window" })).forEach((page) => page.navigate(page.url).catch(() => {}));
}

worker.addEventListener("activate", (activate) => activate.waitUntil(takeOver()));

/** @typedef {{ release: string, language: string, isHome: boolean, isOutdated: boolean, isRetry: boolean, isWaiting: boolean }} Greeting */

/**
 * A page has loaded, or has the network again. `public/offline.js` reads the reply.
 * @type {(greeting: Greeting, page: Client) => Promise<void>}
 */
async function welcome({ release, language, isHome, isOutdated, isRetry, isWaiting }, page) {
  if (worker.registration.waiting && (release === site.release || isOutdated)) await worker.skipWaiting();
  // After a forced reload, a page has no worker. One that is only waiting cannot claim it, and has nothing to say.
  if (!(await worker.clients.claim().then(() => true, () => false))) return;
  await settings.put("language", language);
  // For a page of another release, this worker is on its way out, and must not fill its cache again.
  const isWhole = release === site.release && (await keepSite()) && (await loadReferee().then(() => true, () => false));
  await upgraded();
  const hasUnsent = await runErrands(isRetry);
  // At the home page, and once for each edition.
  if (isWhole && !hasUnsent && (isHome || (await settings.get("copies")) !== site.edition)) await copyGames();
  page.postMessage({ isWhole, hasUnsent, isBack: isRetry && isWaiting && (await isReachable()) });
}

worker.addEventListener("message", (message) => message.waitUntil(welcome(message.data, /** @type {Client} */ (message.source))));

worker.addEventListener("pushsubscriptionchange", (change) => change.waitUntil(followSubscription(change)));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (pathname.startsWith("/device/api/")) {
    event.respondWith(upgraded().then(() => answerCall(request)));
  } else if (pathname === "/device/review") {
    // Of a record from a file, which the server is never shown.
    event.respondWith(request.text().then((review) => askReferee({ review })).then(respond));
  } else if (pathname === "/device/copy") {
    event.respondWith(upgraded().then(async () => respond(await askReferee({ copy: { view: await request.json() } }))));
  } else if (pathname === "/device/language") {
    event.respondWith(request.text().then((language) => settings.put("language", language)).then(() => new Response(null, { status: 204 })));
  } else if (site.files.includes(pathname)) {
    event.respondWith(cachedFile(pathname).then((file) => file ?? fetch(request)));
  } else if (request.method === "GET" && (request.mode === "navigate" || pathname.endsWith("/record"))) {
    event.respondWith(upgraded().then(() => answerPage(request)));
  }
});
