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
    const isKept = await keepSite();
    // An edition that is whole is never replaced by one that is not. With no other, the worker is still wanted for push.
    if (!isKept && (await hasOtherEdition())) throw new Error("the new release could not be stored");
    // The worker of 0.2.0 can no longer send its games, so this one does not wait its turn.
    if (await hasOldGames()) await worker.skipWaiting();
  };
  install.waitUntil(keep());
});

async function takeOver() {
  await forgetOtherEditions();
  await worker.clients.claim();
  if (!(await hasOldGames())) return;
  // The open pages of 0.2.0 cannot read what this worker answers, so they are reloaded. That is not awaited, as a reload
  // itself waits for this event to end.
  const pages = await worker.clients.matchAll({ type: "window" });
  for (const page of pages) page.navigate(page.url).catch(() => {});
}

worker.addEventListener("activate", (activate) => activate.waitUntil(takeOver()));

/** @param {Promise<unknown>} attempt */
const succeeds = (attempt) => attempt.then(() => true, () => false);

/** @typedef {{ release: string, language: string, isHome: boolean, isOutdated: boolean, isRetry: boolean, isWaiting: boolean }} Greeting */

/**
 * A page has loaded, or has the network again. `public/offline.js` reads the reply.
 * @type {(greeting: Greeting, page: Client) => Promise<void>}
 */
async function welcome({ release, language, isHome, isOutdated, isRetry, isWaiting }, page) {
  if (worker.registration.waiting && (release === site.release || isOutdated)) await worker.skipWaiting();
  // After a forced reload, a page has no worker until one claims it. A worker that is only waiting cannot, and keeps quiet.
  if (!(await succeeds(worker.clients.claim()))) return;
  await settings.put("language", language);
  // For a page of another release, this worker is on its way out, and must not fill its cache again.
  const isPagesRelease = release === site.release;
  const isSiteKept = isPagesRelease && (await keepSite());
  // With its storage full, it can still play and review for a page that is open.
  const canAnswer = isPagesRelease && (await succeeds(loadReferee()));
  const isWhole = isSiteKept && canAnswer;
  await upgraded();
  const hasUnsent = await runErrands(isRetry);
  if (isWhole && !hasUnsent) {
    // The games are copied at each visit to the home page, and once for each edition.
    const isCopyDue = isHome || (await settings.get("copies")) !== site.edition;
    if (isCopyDue) await copyGames();
  }
  const isBack = isRetry && isWaiting && (await isReachable());
  page.postMessage({ canAnswer, isWhole, hasUnsent, isBack });
}

worker.addEventListener("message", (message) => message.waitUntil(welcome(message.data, /** @type {Client} */ (message.source))));

worker.addEventListener("pushsubscriptionchange", (change) => change.waitUntil(followSubscription(change)));

/**
 * Reviews a record from a file, which the server is never shown.
 * @param {Request} request
 */
async function reviewRecord(request) {
  const review = await request.text();
  return respond(await askReferee({ review }));
}

/**
 * Keeps the copy of a game that its page sends.
 * @param {Request} request
 */
async function keepCopy(request) {
  await upgraded();
  const view = await request.json();
  return respond(await askReferee({ copy: { view } }));
}

/** @param {Request} request */
async function keepLanguage(request) {
  await settings.put("language", await request.text());
  return new Response(null, { status: 204 });
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (pathname.startsWith("/device/api/")) {
    event.respondWith(upgraded().then(() => answerCall(request)));
  } else if (pathname === "/device/review") {
    event.respondWith(reviewRecord(request));
  } else if (pathname === "/device/copy") {
    event.respondWith(keepCopy(request));
  } else if (pathname === "/device/language") {
    event.respondWith(keepLanguage(request));
  } else if (site.files.includes(pathname)) {
    event.respondWith(cachedFile(pathname).then((file) => file ?? fetch(request)));
  } else if (request.method === "GET" && (request.mode === "navigate" || pathname.endsWith("/record"))) {
    event.respondWith(upgraded().then(() => answerPage(request)));
  }
});
