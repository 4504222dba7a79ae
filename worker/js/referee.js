// `src/device`, as WASM. It makes every decision about a game; this hands it what is stored, and stores what it says.
import init, { run } from "referee-wasm";
import { cachedFile } from "./site.js";
import { games, hasOldGames, inTurn } from "./store.js";
import { tellPages } from "./worker.js";

const WASM = `/site/${site.release}/worker/referee.wasm`;

/** @type {Promise<unknown> | undefined} */
let loading;

export function loadReferee() {
  loading ??= init({ module_or_path: cachedFile(WASM).then((file) => file ?? fetch(WASM)) });
  loading.catch(() => (loading = undefined));
  return loading;
}

/**
 * Runs a task, and stores what it writes. If it `needs` a game that is not among `entries`, it is run again with that game.
 * @type {(task: object, entries: Record<string, Kept | null>) => Promise<Outcome>}
 */
async function carryOut(task, entries) {
  /** @type {Outcome} */
  const outcome = JSON.parse(run(JSON.stringify(task), JSON.stringify(entries), Date.now()));
  if (outcome.needs) {
    const needed = (await games.get(outcome.needs)) ?? null;
    return carryOut(task, { ...entries, [outcome.needs]: needed });
  }
  for (const [id, kept] of Object.entries(outcome.writes)) {
    await (kept ? games.put(id, kept) : games.delete(id));
    if (!kept?.unsent) {
      // If storage has refused this write, the older value is deleted, or the next worker would take it for the latest.
      await games.dropOutdated(id);
    } else if (!entries[id]?.unsent) {
      await tellPages({ hasUnsent: true });
    }
  }
  const view = outcome.answer?.page?.Game?.view ?? outcome.answer;
  if (view?.device) view.device.stored = games.isStored(view.id);
  return outcome;
}

/**
 * @param {object} task a `device::Task`
 * @param {{ everyGame?: boolean }} [options] whether it goes through all that is kept
 */
export async function askReferee(task, { everyGame = false } = {}) {
  await loadReferee();
  return inTurn(async () => {
    const entries = everyGame ? Object.fromEntries(await games.entries()) : {};
    return carryOut(task, entries);
  });
}

/** @type {Promise<unknown> | undefined} */
let upgrading;

/** Resolves once every kept game is in this release's form. */
export function upgraded() {
  upgrading ??= hasOldGames().then(async (isDue) => {
    if (isDue) await askReferee({ upgrade: {} }, { everyGame: true });
  });
  return upgrading.catch(() => (upgrading = undefined));
}
