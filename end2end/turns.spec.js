// Movement, the bonus and thefts, and what a shared device does to them.
import { Board } from "./support/board.js";
import { expect, hydrated, test } from "./support/fixtures.js";
import { centre } from "./support/hands.js";
import { CALL, MOVEMENT, SUPPLY, TAKE, THEFT, positionOf, sample, scene, stepsOf } from "./support/records.js";

const FAR_AWAY = ["2 yellow", "2 red", "2 blue"];
const READY = { pink: ["0 red", "0 red blue", "0 red"], brown: ["2 yellow", "2 yellow", "2 yellow"] };

async function places(board, team) {
  return Object.values(positionOf(await board.record()).runners[team]).map(({ place }) => place);
}

test("done and advance plays the team's movement when its turn comes, the lutin twice", async ({ page }) => {
  const board = await new Board(page).open(scene(READY));
  await expect(page.locator(".ghost")).toHaveCount(3);
  await board.press("Done and advance");
  await board.press("Decide later");
  await expect.poll(() => places(board, "pink")).toEqual([1, 2, 1]);
  await expect(board.prompt).toContainText("Brown: tap a runner");
  await board.press("Advance all");
  await expect.poll(() => places(board, "brown")).toEqual([3, 3, 3]);
});

test("staying put with a runner that can advance asks first", async ({ page }) => {
  const board = await new Board(page).open(MOVEMENT);
  await board.press("Stay here");
  await expect(board.prompt).toContainText("can still advance");
  await board.press("Stay here");
  await expect(board.root).toHaveAttribute("data-acting", "brown");
});

test("advance all moves the finisher last, and stops for the bonus, handed out by drag or tap", async ({ page }) => {
  const board = await new Board(page).open(scene({ pink: ["8 red blue", "0 red", "4 red"], brown: FAR_AWAY }, "movement"));
  await board.press("Advance all");
  const bonus = page.locator("[data-bonus] [data-mana]");
  await expect(bonus).toHaveCount(3);
  expect(await places(board, "pink")).toEqual([9, 1, 5]);
  await board.hand.carry(bonus.last(), board.card("pink ogre"));
  await expect(bonus).toHaveCount(2);
  await board.hand.press(board.card("pink lutin"));
  await expect(bonus).toHaveCount(1);
  await expect(board.events).toContainText("The pink lutin receives");
});

test("a theft shows its odds, and says whose choice it is", async ({ page }) => {
  const board = await new Board(page).open(THEFT);
  await expect(page.getByRole("button", { name: /robs/, pressed: true })).toContainText(/pink ogre robs.*Win 67%\s*22\/33/);
  await board.enter("pink gnome robs brown lutin calling blue");
  await expect(board.prompt).toHaveText("Brown: the pink gnome is robbing you! Call a colour.");
  await expect(page.getByRole("button", { name: /^Call/ })).toHaveText([/red/, /yellow/]);
  await board.press("Call yellow");
  await expect(board.events).toContainText("The bag shows");
});

test("defend for me calls at once, and stays on through a reload", async ({ page }) => {
  const board = await new Board(page).open(CALL);
  await board.press("Defend for me");
  await expect(board.events).toContainText("Brown calls");
  await board.rest();
  await page.reload();
  await hydrated(page);
  await board.press("Menu");
  await expect(page.getByRole("switch", { name: "Brown: Defend for me" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Pink: Defend for me" })).not.toBeChecked();
});

test("field case 6: a draw stands through an undo and a reload", async ({ page, consoleErrors }) => {
  consoleErrors.allow(/422.*api\/undo/);
  const board = await new Board(page).open(`${THEFT}pink passes\n`);
  await expect(board.button("No theft")).toHaveAccessibleDescription("no undo");
  await board.press("No theft");
  await expect(board.root).toHaveAttribute("data-phase", "supply");
  const drawn = await board.record();
  await board.press("Undo");
  await expect(board.prompt).toContainText("a draw stands");
  await page.reload();
  await board.expectFiole("pink gnome", positionOf(drawn).runners.pink.gnome.fiole.join(" "));
  expect(await board.record()).toBe(drawn);
});

test("field case 12: an empty bag is shown and explained, and play goes on", async ({ page }) => {
  const board = await new Board(page).open(sample("empty-bag"));
  await expect(board.bag.locator(".count")).toHaveText(["0", "0", "0"]);
  await expect(board.events).toContainText("The bag is empty.");
  const { bag } = positionOf(await board.playOne());
  await expect(board.bag.locator(".count")).toHaveText([bag.red, bag.blue, bag.yellow].map(String));
});

test("field case 15: a double tap on done leaves the next player's turn alone", async ({ page }) => {
  const board = await new Board(page).open(scene(READY));
  const { x, y } = await centre(board.button("Done and advance"));
  await page.mouse.dblclick(x, y);
  await board.rest();
  await expect(board.root).toHaveAttribute("data-acting", "brown");
  expect(stepsOf(await board.record())).toEqual([...stepsOf(scene(READY)), "pink passes"]);
});

const MOMENTS = {
  supply: SUPPLY,
  movement: MOVEMENT,
  theft: THEFT,
  call: CALL,
  take: TAKE,
  bonus: sample("overflow-amid-bonus", 1),
  overflow: sample("victim-overflows"),
  end: sample("whole-game", 2),
};
test("field case 18: a reload shows the same screen, in every phase", async ({ page }) => {
  for (const [moment, record] of Object.entries(MOMENTS)) {
    const board = await new Board(page).open(record);
    await board.playOne();
    await board.rest();
    await board.turn();
    // A tip shows once only, by design.
    const screen = () => Promise.all([".status", ".desk", "[aria-label='The position']"].map((part) => page.locator(part).ariaSnapshot()));
    const before = await screen();
    await page.reload();
    await hydrated(page);
    await expect.poll(screen, moment).toEqual(before);
  }
});

test("a game goes on across a restart of the server", async ({ page, server, consoleErrors }) => {
  consoleErrors.allow(/ERR_CONNECTION|WebSocket/);
  const board = await new Board(page).open(SUPPLY);
  const before = await board.playOne();
  await server.kill();
  await server.start();
  expect(await board.playOne()).toContain(before);
});
