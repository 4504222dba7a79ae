// The service worker's own scope.

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {object} news for `public/offline.js` */
export async function tellPages(news) {
  for (const page of await worker.clients.matchAll()) page.postMessage(news);
}
