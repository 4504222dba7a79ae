// A new release, for a browser that has kept an older one. The proxy gives this one another name.
import { readFileSync } from "node:fs";
import { Board } from "./support/board.js";
import { expect, visit } from "./support/fixtures.js";
import { expectUploaded, firstVisit, offlineReady, test } from "./support/offline.js";
import { SUPPLY } from "./support/records.js";

const NEXT = "0000000000";
const releaseOf = (page) => page.locator("html").getAttribute("data-release");
const editions = (page) => page.evaluate(() => caches.keys());

function upgrade(relay, release) {
  relay.editsAddress = (address) => address.replace(NEXT, release);
  relay.editsReply = (text) => text.replaceAll(release, NEXT).replace(/"edition":"\w+"/, `"edition":"${NEXT}"`);
}

test("a new release takes the cached one's place whole, and keeps an unsent game", async ({ page, relay }) => {
  const board = await new Board(page).open(SUPPLY);
  const { id } = board;
  await offlineReady(page);
  relay.loses = () => "request";
  await board.enter("pink gnome gives lutin blue");
  await board.rest();

  upgrade(relay, await releaseOf(page));
  relay.loses = (path) => (path === "/api/upload" || path.endsWith("/live") ? "request" : undefined);
  await visit(page, "/learn");
  await offlineReady(page);
  await expect.poll(() => editions(page)).toEqual([`site-${NEXT}`]);
  relay.loses = () => "request";
  await visit(page, `/g/${id}`);
  expect(await releaseOf(page)).toBe(NEXT);
  await board.expectFiole("pink lutin", "red blue yellow");
  relay.loses = (path) => (path.endsWith("/live") ? "request" : undefined);
  await expectUploaded(board, id);
});

test("a release that arrives in part leaves the old one whole", async ({ page, relay }) => {
  const board = await new Board(page).open(SUPPLY);
  const { id } = board;
  await offlineReady(page);
  const copied = page.waitForResponse((response) => response.request().postData()?.includes(`"id":"${id}","version":2`));
  await board.enter("pink gnome gives lutin blue");
  await copied;
  const [release, before] = [await releaseOf(page), await editions(page)];
  upgrade(relay, release);
  let losses = 0;
  relay.loses = (path) => (path.endsWith("/live") || (path.endsWith("/referee.wasm") && ++losses) ? "request" : undefined);
  await visit(page, `/g/${id}`);
  await expect.poll(() => losses).toBeGreaterThan(0);
  await expect.poll(() => editions(page)).toEqual(before);

  relay.loses = () => "request";
  await visit(page, `/g/${id}`);
  expect(await releaseOf(page)).toBe(release);
  await board.expectFiole("pink lutin", "red blue yellow");
});

test("the service worker of release 0.1.0 gives way", async ({ page, relay, server }) => {
  const old = readFileSync(new URL("../tests/fixtures/0.1.0/sw.js", import.meta.url), "utf8");
  relay.own = { "/sw.js": [200, "text/javascript", old], "/old": [200, "text/html", "<!doctype html><link rel=icon href=/icon.svg>"] };
  await page.goto("/old");
  await page.evaluate(() => navigator.serviceWorker.register("/sw.js").then(() => navigator.serviceWorker.ready).then(() => {}));
  relay.own = {};
  await firstVisit(page);
  await server.kill();
  await visit(page, "/");
  await expect(page.locator("[data-offline]")).toBeVisible();
});
