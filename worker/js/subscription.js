// A browser may replace its push subscription with no page open, as Firefox does. The server is told of the new one.
import { callServer } from "./server.js";
import { settings } from "./store.js";
import { worker } from "./worker.js";

/** @type {(subscription: PushSubscription, on: boolean) => Promise<unknown>} */
async function tellServer(subscription, on) {
  const { endpoint, keys } = subscription.toJSON();
  const language = (await settings.get("language")) ?? navigator.language;
  return callServer("notify", { subscription: { endpoint, ...keys, language }, on });
}

/**
 * Should the server be out of reach, the next visit to a game makes up for it.
 * @param {{ oldSubscription?: PushSubscription | null, newSubscription?: PushSubscription | null }} change
 */
export async function followSubscription({ oldSubscription, newSubscription }) {
  const applicationServerKey = (await callServer("push-key", {}))?.answer;
  if (!applicationServerKey) return;
  // A browser whose permission was taken back makes none.
  const subscribe = () => worker.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }).catch(() => null);
  const renewed = newSubscription ?? (await subscribe());
  if (renewed) await tellServer(renewed, true);
  if (oldSubscription && oldSubscription.endpoint !== renewed?.endpoint) await tellServer(oldSubscription, false);
}
