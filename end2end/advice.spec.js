// Hints, and bots at the table.
import { Board } from "./support/board.js";
import { FRAME, asVeteran, expect, pauseClock, test, visit } from "./support/fixtures.js";
import { RUNAWAY, SUPPLY, scene, stepsOf } from "./support/records.js";

/** Only the ogre is stuck, and the lutin has a blue to spare. */
const STUCK = scene({ pink: ["1 blue", "1 blue blue", "1 yellow"], brown: ["2 yellow", "2 red", "2 blue"] });

test("a hint shows the plan, says why, orders its gifts and its movement, and is in the log", async ({ page }) => {
  const board = await new Board(page).open(STUCK);
  await board.press("Hint");
  await expect(board.prompt).toHaveText("Hint: the ogre lacks a blue. This way it gets one, and advances.");
  await expect(page.locator(".arrow")).toBeVisible();
  await expect(page.locator(".token.cited")).toHaveAttribute("data-runner", "pink ogre");
  await expect(board.events).toContainText("Pink asks for a hint.");
  await board.press("Play it");
  await board.enter("brown passes");
  await board.expectStored("pink ogre advances");
});

test("after a hint, the gold button plays the theft that is lit", async ({ page }) => {
  const tempting = scene({ pink: ["0 blue", "0 yellow", "0 yellow"], brown: ["0 red", "0 red", "0 red red"] }, "theft");
  const board = await new Board(page).open(tempting);
  await board.press("Hint");
  await expect(board.button("Play it")).toBeVisible();
  for (const runner of ["pink gnome", "brown lutin"]) await page.locator(`[data-runner="${runner}"] .touch`).click();
  await board.press("Call blue");
  await expect(board.prompt).not.toContainText("Hint");
  await page.keyboard.press("d");
  await board.expectStored("pink gnome robs brown lutin calling blue");
});

test("a table can turn hints off", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/");
  await board.press("Play on this device");
  await page.getByText(board.words.form.more).click();
  await page.getByRole("switch", { name: "Allow hints" }).click();
  await board.press("Start");
  await board.arrive();
  await expect(board.gold).toBeVisible();
  await expect(board.button("Hint")).toHaveCount(0);
});

test("done asks a beginner once when a gift would free a runner", async ({ page }) => {
  const board = await new Board(page).open(STUCK);
  await board.press("Done and advance");
  await expect(board.prompt).toContainText("A gift would get the ogre moving.");
  await board.press("Done and advance");
  await expect(board.root).toHaveAttribute("data-acting", "brown");
});

test("done and advance asks a beginner once when running would cost a lot, and the hint then holds the lutin back", async ({ page }) => {
  const board = new Board(page);
  const cautioned = page.waitForResponse("**/api/caution");
  await board.open(RUNAWAY);
  await (await cautioned).finished();
  await board.press("Done and advance");
  await expect(board.prompt).toHaveText("Wait! Hold the lutin back: further on, the gnome can no longer feed it. Press again to run.");
  await board.press("Hint");
  await board.press("Play it");
  await board.enter("brown passes");
  await expect(board.root).toHaveAttribute("data-acting", "brown");
  await board.expectStored("pink gnome advances");
  expect(await board.record()).not.toContain("pink lutin advances");
});

test("undo takes a bot's answer back with the step before it", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY, { brown: "archmage" });
  await board.enter("pink passes");
  await expect(board.root).toHaveAttribute("data-phase", "movement");
  await board.press("Undo");
  await expect(board.root).toHaveAttribute("data-phase", "supply");
  await board.rest();
  expect(stepsOf(await board.record())).toEqual(stepsOf(SUPPLY));
});

test("a bot's steps are shown beat by beat, and can be skipped", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  const record = scene({ pink: ["2 yellow", "2 yellow", "2 yellow"], brown: ["0 red", "0 red red", "0 yellow"] });
  const board = await new Board(await asVeteran(page)).open(record, { brown: "adept" });
  // Stopped, so that the first of the bot's steps stays on screen however slow the machine.
  await pauseClock(page);
  await board.button("Pick who runs").click();
  await page.clock.runFor(FRAME);
  await expect(board.button("Skip")).toBeVisible();
  await page.clock.runFor(300);
  await expect(board.root).toHaveAttribute("data-phase", "supply");
  await board.button("Skip").click();
  await expect(board.prompt).toContainText("Your turn: tap a runner");
});
