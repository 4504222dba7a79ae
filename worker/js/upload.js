// Handing games back to the server, which judges each record step by step.
import { askReferee } from "./referee.js";
import { callServer, isReachable } from "./server.js";
import { games, inTurn, versionOf } from "./store.js";

/** The wait, in milliseconds, before a game is sent again. */
const RETRY = 5000;
/** As many as `create` takes. */
const MOST_REPLACED = 16;

/** @type {Map<string, number>} When each game's last try ended. */
const tried = new Map();
/** @type {Promise<boolean> | undefined} */
let uploading;

/** Says whether there were games to send, and the server was out of reach. */
export function uploadGames() {
  uploading ??= uploadAll().finally(() => (uploading = undefined));
  return uploading;
}

async function uploadAll() {
  const unsent = (await games.entries()).filter(([, kept]) => kept.game).map(([id]) => id);
  if (unsent.length === 0) return false;
  if (!(await isReachable())) return true;
  for (const id of unsent.filter((id) => performance.now() - (tried.get(id) ?? -RETRY) >= RETRY)) {
    // In turn, so that no step is played on a game while it leaves.
    const isAnswered = await inTurn(() => upload(id));
    tried.set(id, performance.now());
    if (!isAnswered) return true;
  }
  return false;
}

/** @param {string} id */
async function upload(id) {
  const kept = await games.get(id);
  if (!kept?.game) return true;
  // The same steps have the same key, and so make one game. With more steps, they replace what an earlier try made.
  const from = versionOf(kept.game);
  const key = `${id}-${from}`;
  const replaces = [...new Set([...(kept.replaces ?? []), key])];
  replaces.splice(1, replaces.length - MOST_REPLACED);
  await games.put(id, { ...kept, replaces });

  const request = (await askReferee({ upload: {} }, kept)).answer;
  const { answer: view, refusal } = await callServer("create", { ...request, key, replaces, needs_cookie: true });
  // Only a failing database can have made the game all the same.
  if (refusal) await games.put(id, { ...kept, refusal, ...(refusal === "database" && { replaces }) });
  if (!view) return Boolean(refusal);
  if (kept.isRemoved) await callServer("list", { id: view.id, on: false });
  else await games.put(view.id, { view, at: Date.now() });
  await games.put(id, { moved: { id: view.id, from, to: view.version } });
  await games.dropOutdated(id);
  return true;
}
