// Bringing the server and this device into step: sending what it has played, and fetching copies of the rest.
// An errand is one request that the device still owes the server, such as the upload of a game.
import { askReferee } from "./referee.js";
import { callServer, isReachable } from "./server.js";
import { hasUnsent, settings } from "./store.js";

const EVERY_GAME = { everyGame: true };

/** @type {Promise<boolean> | undefined} */
let running;

/** Runs every errand, or joins the run under way. Says whether any is left that is worth a retry. */
export function runErrands(isRetry = false) {
  running ??= runEach(isRetry).finally(() => (running = undefined));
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

/** @type {(isRetry: boolean) => Promise<{ id: string, name: string, body: object }[]>} */
async function errands(isRetry) {
  const { answer } = await askReferee({ errands: { is_retry: isRetry } }, EVERY_GAME);
  return answer;
}

/** @param {boolean} isRetry */
async function runEach(isRetry) {
  if (!(await hasUnsent())) return false;
  if (!(await isReachable())) return true;
  const tried = new Set();
  // The list is read again after each errand, as one can bring on another: the upload of a rematch, or of a fork.
  for (;;) {
    const next = (await errands(isRetry)).find(({ id }) => !tried.has(id));
    if (!next) return (await errands(true)).length > 0;
    const { body, ...errand } = next;
    tried.add(errand.id);
    const reply = await callServer(errand.name, body);
    if (!reply) return true;
    await askReferee({ finish: { errand, ...reply } });
  }
}

/** Brings this device's copies into line with the server's list of this browser's games. */
export async function copyGames() {
  const asked = Date.now();
  const listed = (await callServer("games", {}))?.answer;
  if (!listed) return;
  let isWhole = true;
  const { answer: wanted } = await askReferee({ follow_list: { listed, asked } }, EVERY_GAME);
  for (const { id, idle } of wanted) {
    const view = (await callServer(`game?id=${id}`))?.answer;
    if (view) await askReferee({ copy: { view, idle } });
    else isWhole = false;
  }
  if (isWhole) await settings.put("copies", site.edition);
}
