// The main ways through the site, as a player has it: the whole browser, the service worker, every animation
// and the guard against double taps.
import { Board } from "./support/board.js";
import { PHONE, launchOptions } from "./support/browser.js";
import { expect, hydrated, test, visit } from "./support/fixtures.js";
import { twoFriends } from "./support/friends.js";
import { taps } from "./support/hands.js";
import { firstVisit, offlineReady } from "./support/offline.js";
import { finish, nextTurn } from "./support/race.js";
import { SPRINT } from "./support/records.js";

test.use({ launchOptions, serviceWorkers: "allow", reducedMotion: "no-preference", waitsOutGuard: true });

const result = (board) => board.page.locator("[data-result]");

test("one tap starts a game against a bot, which goes on after a reload and from the home page", async ({ newDevice }) => {
  const board = new Board(await newDevice(PHONE), { hand: taps });
  const playOn = async () => (await nextTurn([board]), board.playOne());
  await firstVisit(board.page);
  await board.press("Play against a bot");
  await board.arrive();
  await playOn();
  await board.page.reload();
  await hydrated(board.page);
  await playOn();
  await visit(board.page, "/");
  await board.page.locator(".games a").tap();
  await board.arrive();
  await playOn();
});

test("a race against a bot is won, reviewed and played again", async ({ page }) => {
  const board = await new Board(page).open(SPRINT, { brown: "apprentice" });
  const { id } = board;
  await offlineReady(page);
  await finish([board], Infinity);
  await expect(result(board)).toHaveText("You win!");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator("[data-review]:visible")).toBeVisible();
  await visit(page, `/g/${id}`);
  await board.press("Rematch");
  await page.waitForURL((url) => !url.pathname.includes(id));
  await nextTurn([await board.arrive()]);
  await board.playOne();
});

test("two friends race by a link, and meet again in the rematch", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(PHONE), SPRINT);
  const { id } = pink;
  await finish([pink, brown], Infinity);
  await expect(result(pink)).toHaveText("You win!");
  await expect(result(brown)).toHaveText("Pink wins!");
  await pink.press("Rematch");
  await brown.press("Join the rematch");
  for (const board of [pink, brown]) await board.page.waitForURL((url) => !url.pathname.includes(id));
  expect(brown.id).toBe(pink.id);
});

test("the browser finds the site fit to install", async ({ page, context }) => {
  await visit(page, "/");
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  // A test's browser keeps no profile, and installs nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
