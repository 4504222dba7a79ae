// Asking the server, and knowing when it is out of reach.

/** How long a request goes unanswered before `/ready` is asked, in milliseconds. */
const BEFORE_PROBE = 300;
/** How long `/ready` may take before the server counts as out of reach. */
const PROBE = 2500;
/** How long one of the worker's own calls may take. */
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
 * The server's response, or nothing when it is out of reach. If only this request is lost, it fails as it would have.
 * A redirect hides its headers, so it counts as ours if `/ready` is.
 * @param {Request} request
 * @returns {Promise<Response | undefined>}
 */
export async function askServer(request) {
  const response = fetch(request).catch(() => Response.error());
  /** @type {Response | undefined} */
  const soon = await Promise.race([response, new Promise((resolve) => setTimeout(resolve, BEFORE_PROBE))]);
  if (soon && isOurs(soon)) return soon;
  const ifReachable = isReachable().then((isUp) => (isUp ? response : undefined));
  const ifOurs = response.then((late) => (isOurs(late) ? late : ifReachable));
  return Promise.race([ifReachable, ifOurs]);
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
