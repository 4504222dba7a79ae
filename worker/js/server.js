// Asking the server, and knowing when it is out of reach.

/** Times, in milliseconds. A line that says nothing for the first two together is offline. */
const BEFORE_PROBE = 300;
const PROBE = 2500;
const CALL = 5000;

/** @type {Promise<boolean> | undefined} */
let probing;

/** A refusal in JSON is the server's own. Any other is that of a proxy that has lost it. */
export function isReachable() {
  probing ??= fetch("/ready", { signal: AbortSignal.timeout(PROBE) })
    .then((response) => response.ok || response.headers.get("content-type") === "application/json", () => false)
    .finally(() => (probing = undefined));
  return probing;
}

/**
 * The server's response, or nothing when it is out of reach. A request that is lost by itself fails as it would have.
 * @param {Request} request
 * @returns {Promise<Response | undefined>}
 */
export async function askServer(request) {
  const response = fetch(request).catch(() => Response.error());
  /** @type {Response | undefined} */
  const soon = await Promise.race([response, new Promise((resolve) => setTimeout(resolve, BEFORE_PROBE))]);
  const isAnswer = (/** @type {Response} */ { type, status }) => type !== "error" && status < 500;
  if (soon && isAnswer(soon)) return soon;
  const ifReachable = isReachable().then((isUp) => (isUp ? response : undefined));
  return Promise.race([ifReachable, response.then((late) => (isAnswer(late) ? late : ifReachable))]);
}

/**
 * Calls a server function for the worker's own ends: a `GET` without `body`. It gives neither field when no answer came.
 * @type {(name: string, body?: object) => Promise<{ answer?: any, refusal?: string }>}
 */
export async function callServer(name, body) {
  const options = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(`/api/${name}`, { ...options, signal: AbortSignal.timeout(CALL) });
    const answer = await response.json();
    return response.ok ? { answer } : { refusal: answer.code };
  } catch {
    return {};
  }
}
