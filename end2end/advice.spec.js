// Hints, bots at the table, the replay and the review.
import { Board } from "./support/board.js";
import { createGame, expect, test, visit } from "./support/fixtures.js";
import { SUPPLY, positionOf, sample, scene, stepsOf } from "./support/records.js";

/** Only the ogre is stuck, and the lutin has a red to spare. */
const STUCK = scene({ pink: ["0 red", "0 red red", "0 yellow"], brown: ["2 yellow", "2 red", "2 blue"] });

test("a hint shows the plan, says what it achieves, plays it, and is in the log", async ({ page }) => {
  const board = await new Board(page).open(STUCK);
  await board.press("Hint");
  await expect(board.prompt).toHaveText("Hint: do this, then all three runners can advance.");
  await expect(page.locator(".arrow")).toBeVisible();
  await board.press("Play it");
  await expect(page.getByRole("img", { name: /Can pay/ })).toHaveCount(3);
  await expect(board.events).toContainText("Pink asks for a hint.");
});

test("a table can turn hints off", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/");
  await board.press("Play on this device");
  await page.getByRole("switch", { name: "Allow hints" }).click();
  await board.press("Start");
  await board.arrive();
  await expect(board.button("Undo")).toBeVisible();
  await expect(board.button("Hint")).toHaveCount(0);
});

test("done asks a beginner once when a gift would free a runner", async ({ page }) => {
  const board = await new Board(page).open(STUCK);
  await board.press("Done and advance");
  await expect(board.prompt).toContainText("A gift would get the ogre moving.");
  await board.press("Done and advance");
  await expect(board.root).toHaveAttribute("data-acting", "brown");
});

test("undo takes a bot's answer back with the step before it", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY, { brown: "archmage" });
  await board.enter("pink passes");
  await expect(board.root).toHaveAttribute("data-phase", "movement");
  await board.press("Undo");
  await expect(board.root).toHaveAttribute("data-phase", "supply");
  expect(stepsOf(await board.record())).toEqual(stepsOf(SUPPLY));
});

test("a bot's steps are shown one by one, and can be skipped", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  const record = scene({ pink: ["2 yellow", "2 yellow", "2 yellow"], brown: ["0 red", "0 red red", "0 yellow"] });
  const board = await new Board(page).open(record, { brown: "adept" });
  // Stopped, so that the first of the bot's steps stays on screen however slow the machine.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await board.button("Decide later").click();
  await expect(board.button("Skip")).toBeVisible();
  await page.clock.runFor(500);
  await expect(board.root).toHaveAttribute("data-phase", "supply");
  await board.button("Skip").click();
  await expect(board.prompt).toContainText("Your turn: tap a runner");
});

test("a replay is stepped and scrubbed, links to a moment, and plays on from it", async ({ page }) => {
  const record = sample("whole-game");
  const board = await new Board(page).open(record);
  await visit(page, `/g/${board.id}/replay`);
  await board.press("Step forward");
  await expect(page.locator("[data-headline]")).toHaveText("The pink gnome gives 1 blue to the lutin.");
  await board.press("Step back");
  await board.expectFiole("pink gnome", "blue");
  await page.getByRole("slider").fill("7");
  await expect(page).toHaveURL(/replay\?step=7$/);

  await visit(page, page.url());
  await board.expectFiole("pink lutin", "blue blue");
  await board.press("Play on from here");
  await board.press("Start");
  await board.arrive();
  expect(stepsOf(await board.record())).toEqual(stepsOf(record).slice(0, 7));
});

test("field case 17: the log has every draw, and the review has each team's luck and costliest turns", async ({ page }) => {
  const record = sample("whole-game");
  const board = await new Board(page).open(record);
  await board.press("Menu");
  await board.press("What happened");
  await expect(board.sheet.getByText(/^Pink draws/)).toHaveCount(positionOf(record).round);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Review" }).click();
  const review = page.locator(".side [data-review]");
  await expect(review.getByRole("img", { name: /^Chances of winning\. Pink: .*100%\. Brown: .* 0%$/ })).toBeVisible();
  await expect(review.getByRole("row")).toHaveText([/Luck/, /Pink[+−]?\d+−\d+/, /Brown[+−]?\d+−\d+/]);
  await expect(review.getByRole("button", { name: /^Round/ })).toHaveCount(6);
  await review.getByRole("button", { name: /^Round/ }).first().click();
  await expect(page.locator("[data-comparison]")).toContainText("Played");
  await expect(page.locator(".banner.better")).toContainText("Better");
});

test("a table of bots alone can be watched", async ({ page }) => {
  const { id } = await createGame(page, { pink: "adept", brown: "apprentice" }, { dungeon: "red blue yellow" });
  await visit(page, `/g/${id}`);
  await expect(page.getByRole("heading", { name: /wins!/ })).toBeVisible({ timeout: 100_000 });
});
