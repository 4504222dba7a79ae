// "Tell me when it is my turn". The browser's own push service is out of reach, so a stand-in on loopback takes its place.
import { createECDH, randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { Board } from "./support/board.js";
import { HOME_NETWORK, launchOptions } from "./support/browser.js";
import { createGame, expect, test as base, visit } from "./support/fixtures.js";
import { openPlayers, twoFriends } from "./support/friends.js";
import { SUPPLY } from "./support/records.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  service: async ({}, use) => {
    const posted = [];
    const server = createServer((request, response) => (posted.push(request.url), response.writeHead(201).end()));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use({ url: `http://127.0.0.1:${server.address().port}`, posted });
    server.close().closeAllConnections();
  },
  serverEnv: ({ service }, use) => use({ FAIRY_RACE_PUSH_SERVICES: service.url }),
});

// The headless shell has no notifications.
test.use({ launchOptions, serviceWorkers: "allow" });

const theSwitch = (page) => page.getByRole("switch", { name: "Notify me" });

const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };

async function subscribable(page, service) {
  await page.context().grantPermissions(["notifications"]);
  await page.addInitScript((plain) => {
    PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => ({ toJSON: () => plain, unsubscribe: async () => true });
  }, { endpoint: `${service.url}/brown`, keys });
  return page;
}

/** Pink's and brown's boards, once brown has turned the switch on. */
async function withBrownNotified(page, newDevice, service) {
  const [pink, brown] = await twoFriends(page, await subscribable(await newDevice(), service), SUPPLY);
  await openPlayers(brown);
  await theSwitch(brown.page).click();
  await expect(theSwitch(brown.page)).toBeChecked();
  return [pink, brown];
}

test("a player who asked is told once their page is hidden, and a revoked permission turns the switch off", async ({ page, newDevice, service }) => {
  const [pink, brown] = await withBrownNotified(page, newDevice, service);
  await brown.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await pink.enter("pink passes");
  await expect.poll(() => service.posted).toEqual(["/brown"]);

  await brown.page.context().clearPermissions();
  await visit(brown.page, brown.page.url());
  await openPlayers(brown);
  await expect(theSwitch(brown.page)).not.toBeChecked();
});

test("the switch stays on in an iPhone that was opened from a notification", async ({ page, newDevice, service }) => {
  const [, brown] = await withBrownNotified(page, newDevice, service);
  await brown.page.addInitScript(() => {
    Object.defineProperty(Notification, "permission", { value: "default" });
    PushManager.prototype.permissionState = async () => "granted";
    PushManager.prototype.subscribe = () => Promise.reject(new DOMException("a tap is needed", "NotAllowedError"));
  });
  const renewed = brown.page.waitForResponse("**/api/notify");
  await visit(brown.page, brown.page.url());
  expect((await renewed).request().postDataJSON()).toMatchObject({ on: true, subscription: { endpoint: `${service.url}/brown` } });
  await openPlayers(brown);
  await expect(theSwitch(brown.page)).toBeChecked();
});

for (const [maker, isGiven] of [["the browser", true], ["the worker", false]]) {
  test(`a subscription that ${maker} renews with no page open takes the old one's place`, async ({ page, newDevice, service }) => {
    const [pink, brown] = await withBrownNotified(page, newDevice, service);
    const [worker] = brown.page.context().serviceWorkers();
    await brown.page.goto("about:blank");
    await worker.evaluate(async ({ url, keys, isGiven }) => {
      const at = (endpoint) => ({ endpoint, toJSON: () => ({ endpoint, keys }) });
      self.PushManager.prototype.subscribe = async () => (isGiven ? null : at(`${url}/renewed`));
      const change = { oldSubscription: at(`${url}/brown`), newSubscription: isGiven ? at(`${url}/renewed`) : null };
      await new Promise((waitUntil) => self.dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), change, { waitUntil })));
    }, { url: service.url, keys, isGiven });
    await pink.enter("pink passes");
    await expect.poll(() => service.posted).toEqual(["/renewed"]);
  });
}

test("a message becomes a notification, and a click on it goes to that game and no other tab", async ({ page, context, server, service }) => {
  const board = await new Board(await subscribable(page, service)).open(SUPPLY, { brown: "adept" });
  await openPlayers(board);
  await theSwitch(page).click();
  await expect(theSwitch(page)).toBeChecked();
  const [worker] = context.serviceWorkers();
  const clickOn = (path) =>
    worker.evaluate(async (path) => {
      const done = Promise.withResolvers();
      // A browser lets a worker move the focus after a true click only.
      self.WindowClient.prototype.focus = async function () { done.resolve(["focus", this.url]); };
      self.clients.openWindow = async (address) => done.resolve(["open", address]);
      self.registration.showNotification = async (title, { data }) =>
        self.dispatchEvent(Object.assign(new Event("notificationclick"), { notification: { data, close() {} }, waitUntil() {} }));
      const push = new self.PushEvent("push", { data: JSON.stringify({ title: "Your turn", body: "Pink and Brown", path }) });
      self.dispatchEvent(Object.assign(push, { waitUntil() {} }));
      return done.promise;
    }, path);
  expect(await clickOn(`/g/${board.id}`)).toEqual(["focus", `${server.url}/g/${board.id}`]);
  expect(await clickOn("/g/another")).toEqual(["open", "/g/another"]);
});

test("a notification goes once its game is looked at, and leaves those of other games", async ({ page, newDevice, service }) => {
  const [pink, brown] = await withBrownNotified(page, newDevice, service);
  const [worker] = brown.page.context().serviceWorkers();
  const paths = [`/g/${brown.id}`, "/g/another"];
  const shown = () => worker.evaluate(async () => (await self.registration.getNotifications()).map(({ tag }) => tag).sort());
  await brown.page.goto("about:blank");
  await pink.enter("pink passes");
  await worker.evaluate((paths) => Promise.all(paths.map((tag) => self.registration.showNotification("Your turn", { tag }))), paths);
  await expect.poll(shown).toEqual(paths.toSorted());
  await visit(brown.page, paths[0]);
  await expect.poll(shown).toEqual(["/g/another"]);
});

test("over plain http, and on an iPhone outside the home screen, the reason stands in place of the switch", async ({ page, server }) => {
  const expectReason = async (site, reason) => {
    await visit(page, site);
    const board = new Board(page);
    await board.press("Play against a bot");
    await openPlayers(await board.arrive());
    await expect(page.locator("[data-no-push]")).toContainText(reason);
    await expect(theSwitch(page)).toBeHidden();
  };
  await expectReason(server.url.replace("127.0.0.1", HOME_NETWORK), "over https only");
  await page.addInitScript(() => (delete window.PushManager, (navigator.standalone = false)));
  await expectReason(server.url, "home screen");
});

base.describe("with push turned off", () => {
  base.use({ serverEnv: { FAIRY_RACE_PUSH_SERVICES: "off" } });

  base("the page says so", async ({ page }) => {
    const { id } = await createGame(page, { pink: "here", brown: "invite" });
    await visit(page, `/g/${id}`);
    await expect(page.locator("[data-no-push]")).toHaveText("This server sends no notifications.");
  });
});
