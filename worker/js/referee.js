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

/** @type {(task: object, entries: Record<string, Kept | null>) => Promise<Outcome>} */
async function carryOut(task, entries) {
  /** @type {Outcome} */
  const outcome = JSON.parse(run(JSON.stringify(task), JSON.stringify(entries), Date.now()));
  if (outcome.needs) return carryOut(task, { ...entries, [outcome.needs]: (await games.get(outcome.needs)) ?? null });
  for (const [id, kept] of Object.entries(outcome.writes)) {
    await (kept ? games.put(id, kept) : games.delete(id));
    // Where storage has refused this, what it replaces must not come back with the next worker.
    if (!kept?.unsent) await games.dropOutdated(id);
    else if (!entries[id]?.unsent) await tellPages({ hasUnsent: true });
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
  return inTurn(async () => carryOut(task, everyGame ? Object.fromEntries(await games.entries()) : {}));
}

/** @type {Promise<unknown> | undefined} */
let upgrading;

/** What is kept is in this release's form once this resolves. */
export function upgraded() {
  upgrading ??= hasOldGames().then(async (isDue) => {
    if (isDue) await askReferee({ upgrade: {} }, { everyGame: true });
  });
  return upgrading.catch(() => (upgrading = undefined));
}
