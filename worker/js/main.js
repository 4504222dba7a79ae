// The service worker's offline half: it keeps the site, and stands in for the server when that cannot be reached.
import { answerCall, reviewRecord } from "./calls.js";
import { copyGames, takeCopy } from "./copies.js";
import { answerPage } from "./pages.js";
import { loadReferee } from "./referee.js";
import { cachedFile, forgetOtherEditions, hasOtherEdition, keepSite } from "./site.js";
import { games, settings } from "./store.js";
import { followSubscription } from "./subscription.js";
import { uploadGames } from "./upload.js";
import { worker } from "./worker.js";

worker.addEventListener("install", (install) => {
  const keep = async () => {
    // A whole edition gives way only to a whole one. With none, push messages still need a worker.
    if (!(await keepSite()) && (await hasOtherEdition())) throw new Error("the new release could not be stored");
  };
  install.waitUntil(keep());
});

worker.addEventListener("activate", (activate) => activate.waitUntil(forgetOtherEditions().then(() => worker.clients.claim())));

/** @typedef {{ release: string, language: string, isHome: boolean, isOutdated: boolean }} Greeting */

/**
 * A page has loaded, or has the network again. `public/offline.js` reads the reply.
 * @type {(greeting: Greeting, page: Client) => Promise<void>}
 */
async function welcome({ release, language, isHome, isOutdated }, page) {
  if (worker.registration.waiting && (release === site.release || isOutdated)) await worker.skipWaiting();
  // After a forced reload, a page has no worker. One that is only waiting cannot claim it, and has nothing to say.
  if (!(await worker.clients.claim().then(() => true, () => false))) return;
  await settings.put("language", language);
  // For a page of another release, this worker is on its way out, and must not fill its cache again.
  const isWhole = release === site.release && (await keepSite()) && (await loadReferee().then(() => true, () => false));
  await uploadGames();
  if (isWhole) await copyGames(isHome);
  const hasUnsent = (await games.entries()).some(([, kept]) => kept.game);
  page.postMessage({ isWhole, hasUnsent });
}

worker.addEventListener("message", (message) => message.waitUntil(welcome(message.data, /** @type {Client} */ (message.source))));

worker.addEventListener("pushsubscriptionchange", (change) => change.waitUntil(followSubscription(change)));

/** @param {Promise<unknown>} work */
const acknowledge = (work) => work.then(() => new Response(null, { status: 204 }));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (pathname.startsWith("/device/api/")) {
    const answer = answerCall(request);
    event.respondWith(answer);
    // A page reads its game every two seconds, which is how the server's return is noticed.
    if (request.method === "GET") event.waitUntil(answer.then(uploadGames));
  } else if (pathname === "/device/review") {
    event.respondWith(request.text().then(reviewRecord));
  } else if (pathname === "/device/copy") {
    event.respondWith(acknowledge(request.json().then(takeCopy)));
  } else if (pathname === "/device/language") {
    event.respondWith(acknowledge(request.text().then((language) => settings.put("language", language))));
  } else if (site.files.includes(pathname)) {
    event.respondWith(cachedFile(pathname).then((file) => file ?? fetch(request)));
  } else if (request.method === "GET" && (request.mode === "navigate" || pathname.endsWith("/record"))) {
    event.respondWith(answerPage(request));
  }
});
