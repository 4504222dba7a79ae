// A family's own site: the server with the settings of deploy/compose.yaml, behind deploy/Caddyfile.
import { readFileSync } from "node:fs";
import { Board } from "./support/board.js";
import { launchOptions } from "./support/browser.js";
import { Caddy } from "./support/caddy.js";
import { LOST_REQUEST, expect, test as base, visit } from "./support/fixtures.js";
import { join, twoFriends } from "./support/friends.js";
import { reservePort } from "./support/machine.js";
import { expectUploaded, firstVisit, playHint, stepsHere } from "./support/offline.js";
import { GIFT, SUPPLY, stepsOf } from "./support/records.js";

const COMPOSE = readFileSync(new URL("../deploy/compose.yaml", import.meta.url), "utf8");

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  domain: async ({}, use) => use(`localhost:${await reservePort()}`),
  serverEnv: ({ domain }, use) => {
    const settings = COMPOSE.replaceAll(/\$\{DOMAIN.*?\}/g, domain).matchAll(/^ +(FAIRY_RACE_\w+): "?([^"\n]+)/gm);
    return use(Object.fromEntries([...settings].map(([, name, value]) => [name, value])));
  },
  caddy: async ({ folder, domain, server }, use) => {
    const caddy = new Caddy(folder, domain);
    try {
      await caddy.start(new URL(server.url).host);
      await use(caddy);
    } finally {
      await caddy.stop();
    }
  },
  // eslint-disable-next-line no-unused-vars
  baseURL: ({ domain, caddy }, use) => use(`https://${domain}`),
  // eslint-disable-next-line no-unused-vars
  consoleErrors: ({ consoleErrors, caddy }, use) => use(consoleErrors),
});

// The browser does not know Caddy's authority. `Caddy.start` has checked the certificate against it.
test.use({
  serviceWorkers: "allow",
  ignoreHTTPSErrors: true,
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--ignore-certificate-errors"] },
});

test("a friend joins by an https link, with a Secure cookie, and hears a move on the socket", async ({ page, newDevice, baseURL }) => {
  const pink = new Board(page);
  await visit(page, "/");
  for (const name of ["Play with friends", "Start"]) await pink.press(name);
  await pink.arrive();
  await expect(page.locator("[data-link]")).toHaveText(`${baseURL}/g/${pink.id}`);

  const guest = await newDevice();
  const heard = [];
  guest.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(`${socket.url()} ${payload}`)));
  await join(guest, pink.id, "Brown");
  await pink.sheet.waitFor({ state: "hidden" });
  await expect.poll(() => heard.join("\n")).toContain("hello");
  await pink.enter("pink passes");
  await expect.poll(() => heard.join("\n")).toMatch(/^wss:.*"moved".*pink passes/m);
  expect(await guest.context().cookies()).toContainEqual(expect.objectContaining({ name: "fairy_race", path: "/", secure: true, httpOnly: true }));
});

test("a move made while the server restarts is played once, and no link reaches Caddy's log", async ({ page, newDevice, server, caddy, consoleErrors }) => {
  consoleErrors.allow(LOST_REQUEST);
  consoleErrors.allow(/status of (502|409)/);
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  await server.stop();
  await pink.enter(GIFT);
  expect(await caddy.statusOf(`/g/${pink.id}`)).toBe(502);
  await expect(page.getByText("1 move is not sent yet.")).toBeVisible();
  await server.start();
  await brown.expectFiole("pink lutin", "red blue yellow");
  await pink.rest();
  expect(stepsOf(await pink.record())).toEqual([...stepsOf(SUPPLY), GIFT]);
  expect(caddy.log).not.toContain(pink.id);
});

test("with Caddy up and the server down, a game is played on the device, and then handed over", async ({ page, server, consoleErrors }) => {
  consoleErrors.allow(LOST_REQUEST);
  consoleErrors.allow(/status of 502|unknown error occurred when fetching the script/);
  const board = new Board(page);
  await firstVisit(page);
  await server.stop();
  await visit(page, "/");
  await board.press("Play against a bot");
  const { id } = await board.arrive();
  await playHint(board);
  const steps = await stepsHere(board);
  await server.start();
  await expectUploaded(board, id);
  expect(stepsOf(await board.record())).toEqual(steps);
});
