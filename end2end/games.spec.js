// Whole games on one device, from the home page to the winner's screen.
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { expect, test, visit } from "./support/fixtures.js";
import { keys, taps } from "./support/hands.js";
import { finish } from "./support/race.js";
import { GIFTS, MOVEMENT, SPRINT, TAKE, THEFT } from "./support/records.js";

test.use({ serviceWorkers: "allow" });
test.describe.configure({ timeout: 300_000 });

const capital = (word) => word[0].toUpperCase() + word.slice(1);

async function expectWinner(board, byHand) {
  const { winner } = await finish([board], byHand);
  await expect(board.page.getByRole("heading", { name: `${capital(winner)} wins!` })).toBeVisible();
  await expect(board.page.locator(".reason")).toContainText(capital(winner));
  await expect(board.page.getByRole("link", { name: "New game" })).toBeVisible();
}

async function startHere(board, ...buttons) {
  await visit(board.page, "/");
  for (const name of ["Play on this device", ...buttons, "Start"]) await board.press(name);
  return board.arrive();
}

test("four teams play a whole game", async ({ page }) => {
  const board = await startHere(new Board(page), "Add Black", "Add White");
  await expect(page.locator("[data-runner]")).toHaveCount(12);
  await expectWinner(board);
});

test("two teams start in two taps and play a whole game", async ({ page }) => {
  await expectWinner(await startHere(new Board(page)));
});

/** The kinds of step that a short game may go without, each after a record that allows it. */
const RARER_STEPS = [
  [GIFTS, "pink ogre gives gnome red paying yellow", "pink gnome discards blue", "pink ogre discards blue"],
  [MOVEMENT, "pink passes"],
  [THEFT, "pink lutin robs brown ogre calling yellow", "brown calls red"],
  [TAKE, "pink takes blue"],
];

for (const [name, hand, device] of [["taps", taps, PHONE], ["keys", keys, {}]]) {
  test(`${name} alone start a game, make every kind of step, and play a game to its end`, async ({ newDevice }) => {
    const board = await startHere(new Board(await newDevice(device), { hand }));
    for (const [record, ...steps] of RARER_STEPS) {
      await board.open(record);
      for (const step of steps) await board.playOne(step);
    }
    await expectWinner(await board.open(SPRINT), Infinity);
  });
}
