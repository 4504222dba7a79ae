// Asking the server, and knowing when it is out of reach.

/** Times, in milliseconds. A line that says nothing for the first two together is offline. */
const BEFORE_PROBE = 300;
const PROBE = 2500;
const CALL = 8000;

/** The header of all our answers. Any other, be it a hotel's portal or a proxy's error, counts as no network. */
export const OURS = "fairy-race";

/** @param {Response} response */
export const isOurs = (response) => response.headers.has(OURS);

/** @type {Promise<boolean> | undefined} */
let probing;

export function isReachable() {
  probing ??= fetch("/ready", { cache: "no-store", signal: AbortSignal.timeout(PROBE) })
    .then(isOurs, () => false)
    .finally(() => (probing = undefined));
  return probing;
}

/**
 * The server's response, or nothing when it is out of reach. A request that is lost by itself fails as it would have.
 * A redirect hides its headers, so it is taken on the probe's word.
 * @param {Request} request
 * @returns {Promise<Response | undefined>}
 */
export async function askServer(request) {
  const response = fetch(request).catch(() => Response.error());
  /** @type {Response | undefined} */
  const soon = await Promise.race([response, new Promise((resolve) => setTimeout(resolve, BEFORE_PROBE))]);
  if (soon && isOurs(soon)) return soon;
  const ifReachable = isReachable().then((isUp) => (isUp ? response : undefined));
  return Promise.race([ifReachable, response.then((late) => (isOurs(late) ? late : ifReachable))]);
}

/**
 * Calls a server function for the worker's own ends: a `GET` without `body`. It gives nothing when no answer came.
 * @type {(name: string, body?: object) => Promise<{ answer?: any, refusal?: string } | undefined>}
 */
export async function callServer(name, body) {
  const options = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(`/api/${name}`, { ...options, signal: AbortSignal.timeout(CALL) });
    if (!isOurs(response)) return undefined;
    const answer = await response.json();
    return response.ok ? { answer } : { refusal: answer.code };
  } catch {
    return undefined;
  }
}
