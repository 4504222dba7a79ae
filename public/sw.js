// Shows the server's "your turn", and opens that game on a click. The server adds the offline half, from `worker/`.

/** @typedef {{ url: string, focus: () => Promise<unknown> }} Tab */
/** @typedef {{ matchAll: (options: object) => Promise<Tab[]>, openWindow: (path: string) => Promise<unknown> }} Tabs */
/** @typedef {{ waitUntil: (task: Promise<unknown>) => void }} Extendable */
/**
 * @typedef {object} Events
 * @property {Extendable & { data: { json: () => { title: string, body: string, path: string } } }} push
 * @property {Extendable & { notification: Notification }} notificationclick
 */
/**
 * @typedef {object} WorkerScope
 * @property {Tabs} clients
 * @property {ServiceWorkerRegistration} registration
 * @property {<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void) => void} addEventListener
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/** @param {string} path */
async function show(path) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("push", (push) => {
  const { title, body, path } = push.data.json();
  // With `tag` and `renotify`, a game's new notification replaces its old one, and still rings.
  const options = { body, icon: "/icon-192.png", tag: path, renotify: true, data: path };
  push.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (click) => {
  click.notification.close();
  click.waitUntil(show(click.notification.data ?? "/"));
});
