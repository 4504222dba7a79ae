// Bringing the server and this device into step: sending what it has played, and fetching copies of the rest.
import { askReferee } from "./referee.js";
import { callServer, isReachable } from "./server.js";
import { hasUnsent, settings } from "./store.js";

const EVERY_GAME = { everyGame: true };

/** @type {Promise<boolean> | undefined} */
let running;

/** Says whether any errand is left. */
export function runErrands() {
  running ??= runEach().finally(() => (running = undefined));
  return running;
}

/**
 * Does `work` with no errand under way.
 * @type {<Result>(work: () => Promise<Result>) => Promise<Result>}
 */
export async function betweenErrands(work) {
  while (running) await running;
  const done = work();
  running = done.then(hasUnsent, hasUnsent).finally(() => (running = undefined));
  return done;
}

async function runEach() {
  if (!(await hasUnsent())) return false;
  if (!(await isReachable())) return true;
  const errands = async () => (await askReferee({ errands: {} }, EVERY_GAME)).answer;
  for (const { body, ...errand } of await errands()) {
    const reply = await callServer(errand.name, body);
    if (!reply) return true;
    await askReferee({ finish: { errand, ...reply } });
  }
  return (await errands()).length > 0;
}

/** Follows the server's list of this browser's games. */
export async function copyGames() {
  const asked = Date.now();
  const listed = (await callServer("games", {}))?.answer;
  if (!listed) return;
  let isWhole = true;
  for (const { id, idle } of (await askReferee({ follow_list: { listed, asked } }, EVERY_GAME)).answer) {
    const view = (await callServer(`game?id=${id}`))?.answer;
    if (view) await askReferee({ copy: { view, idle } });
    else isWhole = false;
  }
  if (isWhole) await settings.put("copies", site.edition);
}
