// `/device/api/NAME`: a server function, answered by the server while it can be reached and has the game, or else here.
import { askReferee } from "./referee.js";
import { askServer, callServer } from "./server.js";
import { games, inTurn, standingOf } from "./store.js";
import { tellPages } from "./worker.js";

/** @typedef {{ id?: string, version?: number, key?: string, on?: boolean }} Fields */

/** @type {(answer: unknown, status?: number) => Response} */
const json = (answer, status = 200) => new Response(JSON.stringify(answer), { status, headers: { "content-type": "application/json" } });

/** @param {Request} request */
export async function answerCall(request) {
  const { pathname, search, searchParams } = new URL(request.url);
  const [name, body] = [pathname.slice("/device/api/".length), request.method === "GET" ? undefined : await request.text()];
  const fields = body ? JSON.parse(body) : { id: searchParams.get("id"), since: Number(searchParams.get("since")) };
  if (!(await hasLeftServer(fields))) {
    const response = await askServer(new Request(`/api/${name}${search}`, { method: request.method, headers: request.headers, body }));
    // Meanwhile, another request may have found the server gone.
    if (response && !(await hasLeftServer(fields))) return response;
  }
  return inTurn(() => answerHere(name, fields));
}

/**
 * For a record from a file, which the server is never shown.
 * @param {string} record
 */
export async function reviewRecord(record) {
  const { status, answer } = await askReferee({ review: { record } });
  return json(answer, status);
}

/** @param {Fields} fields */
async function hasLeftServer({ id }) {
  const kept = id ? await games.get(id) : undefined;
  return Boolean(kept?.game ?? kept?.moved);
}

/** @type {(name: string, fields: Fields) => Promise<Response>} */
async function answerHere(name, fields) {
  const { id = "", key, on } = fields;
  const kept = await games.get(id);
  if (kept?.moved) return answerMoved(name, fields, kept.moved);
  if (name === "rematch" && kept?.rematch && (await games.get(kept.rematch))) return answerHere("game", { id: kept.rematch });
  if (name === "list") {
    if (!kept?.game) return json({ code: "needs_network", message: "only the server can change its list" }, 503);
    await games.put(id, { ...kept, isRemoved: !on });
  }
  const task = name === "create" || name === "length" ? { [name]: fields } : { call: { [name]: fields } };
  const { status, answer, game } = await askReferee(task, kept);
  if (game && game.id === id) {
    await games.put(id, kept?.game ? { ...kept, game } : { game, replaces: [id] });
    if (!kept?.game) await tellPages({ hasUnsent: true });
  } else if (game) {
    // The server may have made the same game, and its answer have been lost.
    await games.put(game.id, { game, replaces: key ? [key] : [] });
    if (kept) await games.put(id, { ...kept, rematch: game.id });
  }
  if (answer?.steps && answer.id) answer.device = standingOf(answer.id, answer.id === id ? kept : undefined);
  return json(answer, status);
}

/**
 * For a page that does not know yet that its game has a new id. A read tells it, with the whole of the new game.
 * @type {(name: string, fields: Fields, moved: NonNullable<Kept["moved"]>) => Promise<Response>}
 */
async function answerMoved(name, fields, { id, from, to }) {
  const next = await games.get(id);
  if (name === "game" && next?.view) return json(next.view);
  if (next?.game || next?.moved) return answerHere(name, name === "game" ? { id } : { ...fields, id, version: 0 });
  // A step that was made during the upload is passed on, as its page may be closed by now.
  const version = fields.version === from ? to : 0;
  const { answer, refusal = "network" } = await (name === "game" ? callServer(`game?id=${id}`) : callServer(name, { ...fields, id, version }));
  // `null` is an answer too: no caution.
  const isAnswered = answer !== undefined;
  if (isAnswered && !fields.version) return json(answer);
  return json({ code: isAnswered ? "stale" : refusal, message: "the game has a new id; read it again" }, 409);
}
