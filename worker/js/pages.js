// Pages: the server's while it can be reached and has the game, or else a kept document with this device's data.
import { askReferee } from "./referee.js";
import { askServer, isReachable } from "./server.js";
import { cachedPage } from "./site.js";
import { games, hasUnsent, settings } from "./store.js";
import { copyGames, runErrands } from "./sync.js";

/** Where the empty document has its page's data. */
const BLANK = 'id="page">[null';

/** The pages that are drawn from the list of games. */
const LISTS = ["/", "/adventure"];

/** @param {Request} request */
export async function answerPage(request) {
  const url = new URL(request.url);
  // The server's list would lack the games that it has not had.
  if (LISTS.includes(url.pathname) && (await hasUnsent())) {
    const isOffline = !(await isReachable());
    if (!isOffline) await runErrands().then(copyGames);
    if (await hasUnsent()) return (await pageHere(url, isOffline)) ?? fetch(request);
  }
  const id = url.pathname.match(/^\/g\/(\w+)/)?.[1];
  const kept = await games.get(id ?? "");
  const isServerBehind = kept?.unsent || kept?.moved;
  const response = isServerBehind ? undefined : await askServer(request);
  return response ?? (await pageHere(url, true)) ?? fetch(request);
}

/**
 * The page as this device makes it, or nothing if the site is not in its cache.
 * @type {(url: URL, isOffline: boolean) => Promise<Response | undefined>}
 */
async function pageHere({ pathname: path, search, searchParams, hostname, origin }, isOffline) {
  const language = await settings.get("language");
  const app = await cachedPage(language, "app");
  if (!app) return undefined;

  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  const navigate = { path, query: [...searchParams], is_offline: isOffline, site: isLoopback ? null : origin };
  const { answer } = await askReferee({ navigate }, { everyGame: LISTS.includes(path) });
  const { page, redirect, record, code } = answer;
  // The game has been deleted here.
  if (code === "no_such_game") return Response.redirect(`${origin}/`);
  if (redirect) return Response.redirect(origin + redirect + search);
  if (record) {
    const kind = searchParams.has("download") ? "application/octet-stream" : "text/plain; charset=utf-8";
    const headers = { "content-type": kind, "content-disposition": `attachment; filename="${record.file}"` };
    return new Response(record.text, { headers });
  }
  if (!page) return cachedPage(language, "needs-network");
  if (page.Rules) {
    const rules = await cachedPage(language, "rules");
    const houseRules = page.Rules.linked.variant?.rules.join(" ") ?? "";
    return rules && filled(rules, 'data-rules=""', `data-rules="${houseRules}"`);
  }

  // No `<` is left, so that a player's name cannot end the script element.
  const data = JSON.stringify(page).replaceAll("<", "\\u003c");
  return filled(app, BLANK, `id="page">[${data}`);
}

/**
 * A kept `page`, with `text` in the place of `blank`.
 * @type {(page: Response, blank: string, text: string) => Promise<Response>}
 */
async function filled(page, blank, text) {
  const headers = [...page.headers].filter(([name]) => name !== "content-encoding" && name !== "content-length");
  const html = await page.text();
  // Given as a function, so that a `$` in the text is not read as a pattern.
  return new Response(html.replace(blank, () => text), { headers });
}
