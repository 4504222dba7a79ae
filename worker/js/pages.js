// Pages: the server's while it can be reached and has the game, or else a kept document with this device's data.
import { listGames } from "./copies.js";
import { askReferee } from "./referee.js";
import { askServer } from "./server.js";
import { cachedPage } from "./site.js";
import { games, settings, standingOf } from "./store.js";
import { uploadGames } from "./upload.js";

/** Where the empty document has its page's data. */
const BLANK = 'id="page">[null';

/** @param {Request} request */
export async function answerPage(request) {
  const url = new URL(request.url);
  const id = url.pathname.match(/^\/g\/(\w+)/)?.[1] ?? "";
  const kept = id ? await games.get(id) : undefined;
  if (kept?.moved) {
    // The game's page looks there for steps that it had not sent.
    if (url.pathname.endsWith(id) && !url.searchParams.has("from")) url.search = `from=${id}`;
    return Response.redirect(url.href.replace(id, kept.moved.id));
  }

  // The server's list would lack the games that it has not had.
  const isHome = url.pathname === "/";
  const isOffline = isHome && (await uploadGames());
  const isHere = kept?.game || (isHome && (await games.entries()).some(([, { game, isRemoved }]) => game && !isRemoved));
  const response = isHere ? undefined : await askServer(request);
  return response ?? (await pageHere(url, id, isOffline || !isHere)) ?? fetch(request);
}

/** @type {(url: URL, id: string, isOffline: boolean) => Promise<Response | undefined>} */
async function pageHere({ pathname: path, searchParams, hostname, origin }, id, isOffline) {
  const language = await settings.get("language");
  const app = await cachedPage(language, "app");
  if (!app) return undefined;

  const kept = await games.get(id);
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  const known = { games: path === "/" ? await listGames() : [], is_offline: isOffline, site: isLoopback ? null : origin };
  const { page, redirect, record } = (await askReferee({ navigate: { path, query: [...searchParams], ...known } }, kept)).answer;
  if (redirect) return Response.redirect(origin + redirect);
  if (record) {
    const kind = searchParams.has("download") ? "application/octet-stream" : "text/plain; charset=utf-8";
    return new Response(record.text, { headers: { "content-type": kind, "content-disposition": `attachment; filename="${record.file}"` } });
  }
  if (!page) return cachedPage(language, "needs-network");
  if (page.Rules) {
    const rules = await cachedPage(language, "rules");
    return rules && filled(rules, 'data-rules=""', `data-rules="${page.Rules.linked.variant?.rules.join(" ") ?? ""}"`);
  }

  if (page.Game) page.Game.view.device = standingOf(id, kept);
  // No `<` is left, so that a player's name cannot end the script element.
  const data = JSON.stringify(page).replaceAll("<", "\\u003c");
  return filled(app, BLANK, `id="page">[${data}`);
}

/** @type {(page: Response, blank: string, text: string) => Promise<Response>} */
async function filled(page, blank, text) {
  const headers = [...page.headers].filter(([name]) => name !== "content-encoding" && name !== "content-length");
  return new Response((await page.text()).replace(blank, () => text), { headers });
}
