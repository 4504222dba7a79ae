// Whole games on one device, from the home page to the winner's screen.
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { expect, test, visit } from "./support/fixtures.js";
import { keys, taps } from "./support/hands.js";
import { SHORT, positionOf, sample } from "./support/records.js";

test.describe.configure({ timeout: 600_000 });

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const SHORT_HOME = `/?dungeon=${SHORT.replaceAll(" ", "-")}`;

async function startHere(board, home = "/") {
  await visit(board.page, home);
  await board.press("Play on this device");
  await board.press("Start");
  return board.arrive();
}

async function expectWinner(board) {
  const { winner } = await board.finish();
  await expect(board.page.getByRole("heading", { name: `${capital(winner)} wins!` })).toBeVisible();
  await expect(board.prompt).toContainText(new RegExp(`${capital(winner)} (was the only team|and)`));
  await expect(board.page.getByRole("link", { name: "New game" })).toBeVisible();
}

test("four teams play a whole game", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/");
  for (const name of ["Play on this device", "Black", "White", "Start"]) await board.press(name);
  await board.arrive();
  await expect(page.locator("[data-runner]")).toHaveCount(12);
  await expectWinner(board);
});

test("two teams start in two taps and play a whole game", async ({ page }) => {
  await expectWinner(await startHere(new Board(page)));
});

test("field case 14: taps alone play a whole game", async ({ newDevice }) => {
  await expectWinner(await startHere(new Board(await newDevice(PHONE), { hand: taps }), SHORT_HOME));
});

test("field case 14: keys alone play a whole game", async ({ page }) => {
  await expectWinner(await startHere(new Board(page, { hand: keys }), SHORT_HOME));
});

test("one tap starts a game against a bot, which is played to the end with every animation", async ({ newDevice }) => {
  const board = new Board(await newDevice({ reducedMotion: "no-preference" }));
  await visit(board.page, SHORT_HOME);
  await board.press("Play against a bot");
  const { winner } = await (await board.arrive()).finish();
  await expect(board.page.getByRole("heading", { name: winner === "pink" ? "You win!" : /Apprentice.* wins!/ })).toBeVisible();
});

test("a table has names, a first player and a head start, and the home page lists it", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/");
  await expect(page.getByText("No game yet.")).toBeVisible();
  await board.press("Play on this device");
  const brown = page.getByRole("group", { name: "Brown" });
  await brown.getByLabel("Name").fill("Zoé");
  await brown.getByLabel("Head start").selectOption("2 corridors");
  await page.getByLabel("Who starts").selectOption("Brown");
  await board.press("Start");
  await board.arrive();
  await expect(board.prompt).toContainText("Zoé:");
  const { rune, runners } = positionOf(await board.record());
  expect([rune, runners.brown.ogre.place, runners.pink.ogre.place]).toEqual(["brown", 2, 0]);

  const address = page.url();
  await visit(page, "/");
  await page.getByRole("link", { name: /Zoé/ }).click();
  await expect(page).toHaveURL(address);
});

for (const [name, record, reason] of [
  ["alone", `${sample("whole-game", 2)}brown passes`, "Pink was the only team to bring two runners home."],
  ["third runner", sample("tie-third-runner"), /both have two runners home, but \w+’s third runner got further/],
  ["first home", sample("tie-first-home"), /are level to the last runner, but \w+ crossed the line first/],
]) {
  test(`the winner's screen says why: ${name}`, async ({ page }) => {
    const board = await new Board(page).open(record);
    await expect(board.prompt).toHaveText(reason);
  });
}
