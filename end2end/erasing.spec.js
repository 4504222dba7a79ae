// Erasing a name, a game, or all that the site knows of a browser.
import { Board } from "./support/board.js";
import { call, expect, hydrated, visit } from "./support/fixtures.js";
import { openPlayers, twoFriends } from "./support/friends.js";
import { firstVisit, keptInBrowser, offlineReady, test } from "./support/offline.js";
import { GIFT, SUPPLY, sample } from "./support/records.js";

test("a name is cleared after the end, from the podium, a friend's page and the rematch", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), sample("whole-game", 2));
  await call(page, "rename", { id: pink.id, team: "pink", name: "Zoé" });
  await brown.playOne();
  const next = await call(brown.page, "rematch", { id: pink.id });
  await expect(brown.page.locator(".podium")).toContainText("Zoé");
  await openPlayers(pink);
  await pink.press("Clear the name");
  for (const board of [pink, brown]) await expect(board.page.locator("body main")).not.toContainText("Zoé");
  await expect(brown.page).not.toHaveTitle(/Zoé/);
  expect(await (await page.request.get(`/g/${next.id}`)).text()).not.toContain("Zoé");
});

test("the cross deletes a game of one's own after a question, and its open page says that it is gone", async ({ page, context, consoleErrors }) => {
  consoleErrors.allow(/404/);
  const other = await new Board(await context.newPage(), { names: ["Zoé"] }).open(SUPPLY);
  const board = new Board(page);
  await firstVisit(page);
  for (const name of ["Delete this game", "Keep it"]) await board.press(name);
  await expect(page.locator(".games a")).toContainText("Zoé");
  for (const name of ["Delete this game", "Delete"]) await board.press(name);
  await expect(page.getByText("Deleted.")).toBeVisible();
  await expect(other.page.getByText("There is no game at this address.")).toBeVisible();
  expect(await keptInBrowser(page)).not.toContain("Zoé");
});

test("“Forget me” says what will go, waits for the network, and leaves nothing here or there", async ({ page, newDevice, relay, consoleErrors }) => {
  consoleErrors.allow(/503.*device\/api\/forget/);
  const [pink, brown] = await twoFriends(page, await newDevice({ serviceWorkers: "block" }), SUPPLY);
  await call(page, "rename", { id: pink.id, team: "pink", name: "Zoé" });
  const board = await new Board(page, { names: ["Zoé"] }).open(SUPPLY);
  const { id } = board;
  await offlineReady(page);
  await page.evaluate(() => Object.assign(localStorage, { name: "Zoé", apprentice: "3 1" }));
  relay.loses = (path) => (path.endsWith("/live") ? undefined : "request");
  await board.enter(GIFT);
  await board.rest();

  await visit(page, "/");
  await board.more();
  await board.press("Forget me");
  await expect(board.sheet).toContainText("your names and seats in games with friends");
  await board.press("Erase it all");
  await expect(board.sheet).toContainText("You have not been forgotten yet. This needs the network.");
  relay.loses = (path) => (path === "/api/upload" ? "request" : undefined);
  await board.press("Erase it all");
  await expect(page.getByText("Done: this site has forgotten you.")).toBeVisible();
  await hydrated(page);
  await expect(page.locator(".games")).toHaveCount(0);
  expect(await keptInBrowser(page)).not.toMatch(new RegExp(`Zoé|3 1|${id}|${brown.id}`));
  expect((await page.request.get(`/api/game?id=${id}`)).status()).toBe(404);
  await expect(brown.page.getByText("Nobody plays Pink yet.")).toBeVisible();

  relay.loses = () => undefined;
  await offlineReady(page);
  await board.press("Play against a bot");
  await board.arrive();
});
