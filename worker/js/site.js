// The cache of the site: its files, and documents that hold nobody's data. An edition is there whole, or not at all.
import { isOurs } from "./server.js";

const PREFIX = "site-";
const cacheName = PREFIX + site.edition;

/** @type {(language: string, page: string) => string} */
const pagePath = (language, page) => `/offline/${site.release}/${language}/${page}`;

/** @param {string} path */
export const cachedFile = (path) => caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);

/** @type {(language: string | undefined, page: string) => Promise<Response | undefined>} */
export const cachedPage = (language, page) => cachedFile(pagePath(language ?? site.languages[0], page));

/** @param {string} path */
async function fetchOurs(path) {
  // The browser's own cache may hold a portal's page from an earlier try.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(path, { cache, priority: "low" });
    if (response.ok && isOurs(response)) {
      // It is read to its end, so that the next file does not share the line with it.
      await response.clone().blob();
      return response;
    }
  }
  throw new Error(`${path} is not the server's`);
}

/** Stores this edition, unless it is stored already. Says whether it is now there. */
export async function keepSite() {
  const pages = site.languages.flatMap((language) => site.pages.map((page) => pagePath(language, page)));
  const paths = [...site.files, ...pages];
  try {
    const cache = await caches.open(cacheName);
    if ((await cache.keys()).length < paths.length) {
      /** @type {Response[]} */
      const files = [];
      // One at a time, or a game that is started meanwhile would wait for a connection and for the line.
      for (const path of paths) files.push(await fetchOurs(path));
      await Promise.all(paths.map((path, index) => cache.put(path, files[index])));
    }
    return true;
  } catch {
    await caches.delete(cacheName).catch(() => false);
    return false;
  }
}

async function otherEditions() {
  const names = await caches.keys().catch(() => []);
  return names.filter((name) => name.startsWith(PREFIX) && name !== cacheName);
}

export const hasOtherEdition = async () => (await otherEditions()).length > 0;

export async function forgetOtherEditions() {
  const names = await otherEditions();
  await Promise.all(names.map((name) => caches.delete(name)));
}
