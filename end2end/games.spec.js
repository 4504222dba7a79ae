// Whole games on one device, from the home page to the winner's screen.
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { expect, test, visit } from "./support/fixtures.js";
import { keys, taps } from "./support/hands.js";
import { SHORT } from "./support/records.js";

// The dice decide a game's length, so the limit is only for a page that hangs.
test.describe.configure({ timeout: 1_200_000 });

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
  await expect(board.page.locator(".reason")).toContainText(capital(winner));
  await expect(board.page.getByRole("link", { name: "New game" })).toBeVisible();
}

test("four teams play a whole game", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/");
  for (const name of ["Play on this device", "Add Black", "Add White", "Start"]) await board.press(name);
  await board.arrive();
  await expect(page.locator("[data-runner]")).toHaveCount(12);
  await expectWinner(board);
});

test("two teams start in two taps and play a whole game", async ({ page }) => {
  await expectWinner(await startHere(new Board(page)));
});

test("taps alone play a whole game", async ({ newDevice }) => {
  await expectWinner(await startHere(new Board(await newDevice(PHONE), { hand: taps }), SHORT_HOME));
});

test("keys alone play a whole game", async ({ page }) => {
  await expectWinner(await startHere(new Board(page, { hand: keys }), SHORT_HOME));
});

test("one tap starts a game against a bot, which is played to the end with every animation", async ({ newDevice }) => {
  const board = new Board(await newDevice({ reducedMotion: "no-preference" }));
  await visit(board.page, SHORT_HOME);
  await board.press("Play against a bot");
  const { winner } = await (await board.arrive()).finish();
  await expect(board.page.getByRole("heading", { name: winner === "pink" ? "You win!" : "Pip wins!" })).toBeVisible();
});
