// Movement, the bonus and thefts, and what a shared device does to them.
import { Board } from "./support/board.js";
import { LOST_REQUEST, asVeteran, expect, hydrated, test } from "./support/fixtures.js";
import { CALL, CHOSEN_BONUS, MOVEMENT, SUPPLY, TAKE, THEFT, positionOf, sample, scene } from "./support/records.js";

const FAR_AWAY = ["2 yellow", "2 red", "2 blue"];
const READY = { pink: ["0 red", "0 red blue", "0 red"], brown: ["2 yellow", "2 yellow", "2 yellow"] };

async function places(board, team) {
  return Object.values(positionOf(await board.record()).runners[team]).map(({ place }) => place);
}

test("done and advance plays the team's movement when its turn comes, the lutin twice", async ({ page }) => {
  const board = await new Board(await asVeteran(page)).open(scene(READY));
  await expect(page.locator(".ghost")).toHaveCount(3);
  await board.press("Done and advance");
  await board.pickWhoRuns();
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
  const board = await new Board(await asVeteran(page)).open(scene({ pink: ["8 red blue", "0 red", "4 red"], brown: FAR_AWAY }, "movement"));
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

test("a chosen bonus is taken by keys, a colour and then a runner, and never by one that is home", async ({ page }) => {
  const board = await new Board(page).open(CHOSEN_BONUS);
  await page.keyboard.type("32");
  await board.expectStored("pink lutin receives yellow");
  await page.keyboard.type("11");
  await expect(board.prompt).toHaveText("The pink gnome is home, and has a rest.");
});

test("a draw stands through an undo and a reload", async ({ page }) => {
  const board = await new Board(page).open(`${THEFT}pink passes\n`);
  await board.press("No theft");
  await expect(board.root).toHaveAttribute("data-phase", "supply");
  const drawn = await board.record();
  await board.press("Undo");
  await expect(board.prompt).toContainText("a draw stands");
  await page.reload();
  await board.expectFiole("pink gnome", positionOf(drawn).runners.pink.gnome.fiole.join(" "));
  expect(await board.record()).toBe(drawn);
});

test("an empty bag is shown and explained, and play goes on", async ({ page }) => {
  const board = await new Board(page).open(sample("empty-bag"));
  await expect(page.locator(".count")).toHaveText(["0", "0", "0"]);
  await expect(board.events).toContainText("The bag is empty.");
  const { bag } = positionOf(await board.playOne());
  await expect(page.locator(".count")).toHaveText([bag.red, bag.blue, bag.yellow].map(String));
});

test("to someone who has used undo, no undo is said before a bot's answer can bring a draw, and not otherwise", async ({ page }) => {
  const board = await new Board(await asVeteran(page)).open(scene(READY), { brown: "adept" });
  await expect(board.button("Done and advance")).toHaveAccessibleDescription("");
  await board.enter("pink gnome gives ogre red");
  await board.press("Undo");
  await expect(board.button("Done and advance")).toHaveAccessibleDescription("no undo");
  await expect(board.button("Pick who runs")).toHaveAccessibleDescription("");
  await board.open(THEFT, { brown: "adept" });
  await expect(board.button("No theft")).toHaveAccessibleDescription("no undo");
  await board.open(THEFT);
  await expect(board.button("No theft")).toHaveAccessibleDescription("");
});

test("the bag says no undo when a discard would end the round", async ({ page }) => {
  const stuck = scene({ pink: ["0 blue", "0 blue", "0 blue"], brown: ["1 red", "1 red", "1 red"] });
  await page.addInitScript('localStorage.setItem("tips", "undo")');
  const board = await new Board(page).open(`${stuck}pink passes\nbrown gnome discards red\n`);
  await board.mana("brown lutin", "red").click();
  await expect(board.bag).toHaveAccessibleDescription("");
  await board.bag.click();
  await board.mana("brown ogre", "red").click();
  await expect(board.bag).toHaveAccessibleDescription("no undo");
  expect(await board.bag.evaluate((bag) => getComputedStyle(bag, "::after").content)).toBe('"no undo"');
  await board.bag.click();
  await expect.poll(async () => (await board.view()).position.round).toBe(2);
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
test("a reload shows the same screen, in every phase", async ({ page }) => {
  // A tip shows once only, by design.
  await asVeteran(page);
  for (const [moment, record] of Object.entries(MOMENTS)) {
    const board = await new Board(page).open(record);
    await board.playOne();
    await board.rest();
    await board.turn();
    // A change of lead or a runner home is news for a moment only.
    await expect(board.prompt).not.toContainText(/takes the lead|has a runner home/);
    const screen = () => Promise.all([".status", ".desk", "[aria-label='The position']"].map((part) => page.locator(part).ariaSnapshot()));
    const before = await screen();
    await page.reload();
    await hydrated(page);
    await expect.poll(screen, moment).toEqual(before);
  }
});

test("a game goes on across a restart of the server", async ({ page, server, consoleErrors }) => {
  consoleErrors.allow(LOST_REQUEST);
  const board = await new Board(page).open(SUPPLY);
  const before = await board.playOne();
  await server.kill();
  await server.start();
  expect(await board.playOne()).toContain(before);
});
