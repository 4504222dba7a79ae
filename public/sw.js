// Phones show a notification through a service worker only. This one caches nothing, so no release is ever stale.

/** @typedef {{ focus: () => Promise<unknown> }} Tab */
/** @typedef {{ clients: { matchAll: (options: object) => Promise<Tab[]> } }} WorkerScope */
/** @typedef {{ notification: Notification, waitUntil: (task: Promise<unknown>) => void }} NotificationClick */

self.addEventListener("notificationclick", (event) => {
  const click = /** @type {NotificationClick} */ (/** @type {unknown} */ (event));
  const { clients } = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
  click.notification.close();
  click.waitUntil(clients.matchAll({ type: "window", includeUncontrolled: true }).then(([tab]) => tab?.focus()));
});
