// "Tell me when it is my turn". The browser's own push service is out of reach, so a stand-in on loopback takes its place.
import { createECDH, randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { Board } from "./support/board.js";
import { HOME_NETWORK } from "./support/browser.js";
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

test.use({ serviceWorkers: "allow" });

const theSwitch = (page) => page.getByRole("switch", { name: "Notify me" });

async function subscribable(page, service) {
  await page.context().grantPermissions(["notifications"]);
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
  await page.addInitScript((plain) => {
    PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => ({ toJSON: () => plain, unsubscribe: async () => true });
  }, { endpoint: `${service.url}/brown`, keys });
  return page;
}

test("a player who asked is told once their page is hidden, and a revoked permission turns the switch off", async ({ page, newDevice, service }) => {
  const [pink, brown] = await twoFriends(page, await subscribable(await newDevice(), service), SUPPLY);
  await openPlayers(brown);
  await theSwitch(brown.page).click();
  await expect(theSwitch(brown.page)).toBeChecked();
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
