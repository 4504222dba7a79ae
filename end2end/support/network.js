// Ways to come between a page and its server.

/**
 * Stands between the page and its sockets. `line.hears` may change a message, or drop it by giving nothing.
 * @param {import("@playwright/test").Page} page
 */
export async function tapSockets(page) {
  const line = { hears: (message) => message, opened: 0 };
  await page.routeWebSocket(/live$/, (socket) => {
    const nth = ++line.opened;
    socket.connectToServer().onMessage((message) => {
      const heard = line.hears(message, nth);
      if (heard) socket.send(heard);
    });
  });
  return line;
}

/**
 * Holds back the page's requests to `pattern`, and gives what lets them and all later ones through.
 * @param {import("@playwright/test").Page} page
 * @param {string} pattern
 */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/**
 * Stops the next request to `pattern`, and gives what waits for its route. A request made before this resolves may slip by.
 * @param {import("@playwright/test").Page | import("@playwright/test").BrowserContext} sender
 * @param {string} pattern
 * @returns {Promise<() => Promise<import("@playwright/test").Route>>}
 */
export async function holdNext(sender, pattern) {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await sender.route(pattern, hold, { times: 1 });
  return () => held;
}
