// `/device/api/NAME`: a server function, answered by the server while it can be reached and has the game, or else here.
import { askReferee } from "./referee.js";
import { OURS, askServer, isReachable } from "./server.js";
import { games, hasUnsent, inTurn, settings } from "./store.js";
import { betweenErrands, copyGames, runErrands } from "./sync.js";

/** @typedef {{ id?: string | null, version?: number, since?: number }} Fields */

/** @param {Outcome} outcome */
export const respond = ({ answer, status }) => Response.json(answer, { status, headers: { [OURS]: "1" } });

/**
 * Whether this device knows more than the server, and so must answer the call itself.
 * @type {(call: string, fields: Fields) => Promise<boolean>}
 */
async function isHere(call, { id, version }) {
  if (call === "games") return hasUnsent();
  const kept = id ? await games.get(id) : undefined;
  return Boolean(kept?.unsent || (kept?.fork && version));
}

/**
 * What has been erased on the server goes from here too, before the page is told.
 * @type {Record<string, ((fields: Fields) => Promise<unknown>) | undefined>}
 */
const AFTER = {
  rename: () => copyGames(),
  delete: ({ id }) => inTurn(() => games.delete(id ?? "")),
  forget: () => inTurn(() => Promise.all([games.clear(), settings.delete("copies")])),
};

/** @type {(request: Request, call: string) => Promise<Response>} */
async function answer(request, call) {
  const { search, searchParams } = new URL(request.url);
  const body = request.method === "GET" ? undefined : await request.text();
  /** @type {Fields} */
  const fields = body ? JSON.parse(body) : { id: searchParams.get("id"), since: Number(searchParams.get("since")) };
  if (!(await isHere(call, fields))) {
    const forwarded = new Request(`/api/${call}${search}`, { method: request.method, headers: request.headers, body });
    const response = await askServer(forwarded);
    if (response?.ok) await AFTER[call]?.(fields);
    // Meanwhile, another request may have found the server gone.
    if (response && !(await isHere(call, fields))) return response;
  } else if (call === "games" && (await isReachable())) {
    await copyGames();
  }
  const outcome = await askReferee({ answer: { ...fields, call } }, { everyGame: call === "games" });
  if (call !== "delete" || outcome.status !== 200) return respond(outcome);
  await runErrands();
  // The page is told whether the server is still to hear of it.
  return respond({ ...outcome, answer: await isHere(call, fields) });
}

/** @param {Request} request */
export function answerCall(request) {
  const call = new URL(request.url).pathname.slice("/device/api/".length);
  // `forget` waits for any upload under way, which would otherwise bring a game back after it was erased.
  return call === "forget" ? betweenErrands(() => answer(request, call)) : answer(request, call);
}
