// What a player has earned outlasts the browser's storage, the network and the phone, but not "Forget me".
import { Board } from "./support/board.js";
import { call, expect, hydrated, test, visit } from "./support/fixtures.js";
import { faults } from "./support/layout.js";
import { finishHere, firstVisit, keptInBrowser, playHint, test as withWorker } from "./support/offline.js";
import { finish } from "./support/race.js";
import { SUPPLY } from "./support/records.js";

const RACE = "fairy-race 1\ndungeon: red blue yellow\nteams: pink brown\n";

/** The games against the apprentice: won with no hint, with hints, under an earlier release if any, and lost. */
const scores = (page) => page.locator("tr[data-level=apprentice] td");

/** Gives the browser what release 0.2.0 kept, and waits until the server has it too. */
async function winEarlier(page, totals) {
  await page.goto("/privacy");
  await page.evaluate((totals) => Object.assign(localStorage, { apprentice: totals, counted: totals.replace(" ", "") }), totals);
  await visit(page, "/me");
  await expect.poll(() => page.evaluate(() => localStorage.apprentice)).toBeUndefined();
}

test("a game's end tells the skill and the hints, and both outlast the browser's storage", async ({ page }) => {
  // Mixed corridors take enough rounds for a level to be told, whatever is drawn.
  const board = await new Board(page).open(RACE.replace("red blue yellow", "green orange purple green"), { brown: "apprentice" });
  await playHint(board);
  const hasWon = (await finish([board], 0)).winner === "pink";
  await expect(page.locator("[data-skill]")).toContainText("You played");
  await expect(page.locator("[data-record]")).toContainText(hasWon ? "1 won (1 with hints), 0 lost" : "0 won, 1 lost");
  await page.evaluate("localStorage.clear()");
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
  await visit(page, "/me");
  await expect(scores(page)).toHaveText(hasWon ? ["0", "1", "0"] : ["0", "0", "1"]);
});

withWorker("a game and a puzzle that are finished with no network reach the server later", async ({ page, server }) => {
  await firstVisit(page);
  const board = await new Board(page).open(RACE, { brown: "apprentice" });
  const { id } = board;
  await firstVisit(page);
  await expect.poll(() => keptInBrowser(page)).toContain(id);
  await server.kill();
  await visit(page, `/g/${id}`);
  await finishHere(board);
  await expect(page.locator("[data-record]")).toContainText(/1 won, 0 lost|0 won, 1 lost/);
  await visit(page, "/puzzle/2026-12-25");
  await board.solvePuzzle();
  await visit(page, "/me");
  await expect(page.locator("[data-my-puzzles]")).toContainText("Daily puzzles: 1");
  await expect(scores(page).filter({ hasText: "1" })).toHaveCount(1);
  const shown = await scores(page).allTextContents();

  await server.start();
  await visit(page, "/me");
  await expect.poll(async () => (await call(page, "progress", {})).progress).not.toBe("");
  await page.evaluate("localStorage.clear()");
  await visit(page, "/me");
  await expect(page.locator("[data-my-puzzles]")).toContainText("Daily puzzles: 1");
  await expect(scores(page)).toHaveText(shown);
});

test("the private link moves progress and games to a new phone at the press of its button, once", async ({ page, newDevice, consoleErrors }) => {
  consoleErrors.allow(/403.*move-in/);
  const { id } = await new Board(page).open(SUPPLY);
  const [old, phone, stranger] = [new Board(page), new Board(await newDevice()), new Board(await newDevice())];
  await winEarlier(phone.page, "2 0");
  await winEarlier(page, "3 1");
  for (const name of ["Move to a new phone", "Make the link"]) await old.press(name);
  await expect(page.getByRole("img", { name: old.words.link.qr })).toBeVisible();
  const link = await page.locator("[data-link]").textContent();

  await phone.page.goto(link);
  await expect(phone.sheet).toContainText("What you already have here stays.");
  await expect(phone.page).toHaveURL(/\/me$/);
  expect(await call(page, "games", {})).toHaveLength(1);
  await phone.press("Bring it all here");
  await expect(scores(phone.page)).toHaveText(["0", "0", "5", "1"]);
  await expect(phone.page.getByRole("link", { name: "See my games" })).toBeVisible();
  expect(await phone.page.evaluate(faults, { mayScroll: true })).toEqual([]);
  expect(await call(phone.page, "games", {})).toMatchObject([{ id, own: true }]);

  await visit(stranger.page, link);
  await stranger.press("Bring it all here");
  await expect(stranger.sheet).toContainText("This link does not work here");
  await visit(page, "/me");
  await expect(scores(page), "the old phone keeps its own copy").toHaveText(["0", "0", "3", "1"]);
  expect(await call(page, "games", {})).toEqual([]);
});

test("after “Forget me”, neither an open tab nor an answer on its way brings progress back", async ({ page, context }) => {
  await winEarlier(page, "3 1");
  await page.evaluate("localStorage.clear()");
  const other = await context.newPage();
  let held;
  await other.route("**/api/progress", async (route) => (held = { route, response: await route.fetch() }), { times: 1 });
  await visit(other, "/me");
  await expect(scores(other)).toHaveText(["0", "0", "3", "1"]);
  await expect.poll(() => held).toBeDefined();
  const { route, response } = held;

  for (const name of ["Forget me", "Erase it all"]) await new Board(page).press(name);
  await expect(page.getByText("Done: this site has forgotten you.")).toBeVisible();
  await hydrated(page);
  await Promise.all([other.waitForResponse((reply) => reply.request() !== route.request()), route.fulfill({ response })]);
  await Promise.all([other.waitForResponse("**/api/progress"), other.evaluate(() => dispatchEvent(new Event("online")))]);
  await visit(page, "/me");
  await expect(scores(page)).toHaveText(["0", "0", "0"]);
  expect(await keptInBrowser(page)).not.toContain("won_earlier");
  expect((await call(page, "progress", {})).progress).toBe("");
});

test.describe("in UTC", () => {
  test.use({ timezoneId: "UTC" });

  test("a friend's puzzle dated tomorrow neither ticks today's nor ends the streak, and counts on its day", async ({ page }) => {
    const solve = (day) => visit(page, `/puzzle/2026-12-${day}`).then(() => new Board(page).solvePuzzle());
    const tile = page.locator("[data-my-puzzles]");
    await page.clock.setFixedTime("2026-12-22T12:00:00Z");
    await page.goto("/privacy");
    await page.evaluate(() => (localStorage.puzzles = `${Date.parse("2026-12-21") / 86_400_000} 2`));
    await solve(23);
    await visit(page, "/me");
    await expect(tile).toContainText("2 days running!");
    await solve(22);
    await page.clock.setFixedTime("2026-12-23T12:00:00Z");
    await visit(page, "/me");
    await expect(tile).toContainText("4 days running!");
  });
});
