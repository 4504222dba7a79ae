// Copies of this browser's games on the server, from which it can list them and play on with no network.
import { askReferee } from "./referee.js";
import { callServer } from "./server.js";
import { games, inTurn, settings, versionOf } from "./store.js";

/** @param {Kept | undefined} kept */
const isCopy = (kept) => !kept?.game && !kept?.moved;

/**
 * The whole game, as a page knows it.
 * @param {View} view
 */
export const takeCopy = (view) =>
  inTurn(async () => {
    const kept = await games.get(view.id);
    if (view.device && !kept?.moved && view.version > (kept?.game ? versionOf(kept.game) : 0)) {
      // Storage had refused it, and it ended with the last worker's memory.
      const { game } = await askReferee({ take_over: {} }, { view, at: Date.now() });
      if (game) await games.put(view.id, { game, replaces: kept?.replaces ?? [view.id] });
    } else if (isCopy(kept) && view.version > (kept?.view?.version ?? 0)) {
      if (view.own) await games.put(view.id, { view, at: Date.now() });
      else if (kept?.view) await games.delete(view.id);
    }
  });

/**
 * Follows the server's list: at the home page, and once for each edition, which may not read another's copies.
 * @param {boolean} isHome
 */
export async function copyGames(isHome) {
  const isKnownEdition = (await settings.get("copies")) === site.edition;
  if (isKnownEdition && !isHome) return;
  const before = new Map(await games.entries());
  /** @type {Summary[] | undefined} */
  const summaries = (await callServer("games", {})).answer;
  if (!summaries) return;

  /** @type {(id: string, copy?: Kept) => Promise<void>} */
  const replace = (id, copy) =>
    inTurn(async () => {
      const kept = await games.get(id);
      // What a page has left since the list was asked for is the newer.
      if (isCopy(kept) && kept?.at === before.get(id)?.at) await (copy ? games.put(id, copy) : games.delete(id));
    });
  let isWhole = true;
  for (const summary of summaries) {
    const { id, own, version, idle } = summary;
    if (!own) await replace(id, { summary, at: Date.now() });
    else if (!isKnownEdition || before.get(id)?.view?.version !== version) {
      const view = (await callServer(`game?id=${id}`)).answer;
      if (view) await replace(id, { view, at: Date.now() - 1000 * idle });
      else isWhole = false;
    }
  }
  for (const [id, { moved }] of before) {
    if (moved && !before.has(moved.id)) await games.delete(id);
    else if (!summaries.some((summary) => summary.id === id)) await replace(id);
  }
  if (isWhole) await settings.put("copies", site.edition);
}

/** This browser's games, as lines of the home page. */
export async function listGames() {
  /** @type {Summary[]} */
  const lines = [];
  for (const [, kept] of await games.entries()) {
    const { summary, at = 0, moved, isRemoved } = kept;
    if (summary) lines.push({ ...summary, idle: summary.idle + Math.max(0, Math.round((Date.now() - at) / 1000)) });
    else if (!moved && !isRemoved) {
      const { status, answer } = await askReferee({ call: { list: {} } }, kept);
      if (status === 200) lines.push(answer);
    }
  }
  return lines;
}
