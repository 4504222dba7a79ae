// The board as a race: the opening, the standings, its moments, and the room that the dungeon has.
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { asVeteran, expect, test, visit } from "./support/fixtures.js";
import { twoFriends } from "./support/friends.js";
import { GIFTS, RUNAWAY, SUPPLY, sample, scene } from "./support/records.js";
import { CROWD, THREE_WAY_TIE } from "./support/screens.js";

const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
/** Pink's ogre is stuck, and its gnome has a red to spare. */
const NEEDY = scene({ pink: ["0 red red", "0 red yellow", "0 yellow"], brown: ["0 red", "0 red", "0 red"] });
const ranks = (page) => page.locator("[data-standing]").evaluateAll((all) => Object.fromEntries(all.map(({ dataset }) => [dataset.standing, Number(dataset.rank)])));

test("a first game says who I am and what wins, shows none of its machinery, and goes on by itself", async ({ newDevice }) => {
  const page = await newDevice(SHORT_PHONE);
  await page.clock.install();
  const board = await new Board(page).open(NEEDY, { brown: "apprentice" });
  await expect(board.prompt).toHaveText("You are Pink! Race two of your runners to the flag to win. Your turn!");
  await expect(board.lane("pink").locator(".name")).toHaveText("You");
  await expect(page.locator(".actions button:visible, .message button:visible")).toHaveCount(2);
  await expect(board.root.getByText(/Supply|No theft|Pick who runs|no undo|%/).locator("visible=true").and(page.locator(":not(.sr-only *)"))).toHaveCount(0);
  await expect(page.locator(".count")).toHaveCount(0);
  await page.clock.runFor(7000);
  await expect(board.prompt).toHaveText("Your turn: the ogre needs 1 red for its corridor. Drag it from the gnome!");
});

test("the way to give is explained until a gift is made, and never again", async ({ page }) => {
  const stuck = `${NEEDY}pink lutin discards yellow\n`;
  const board = await new Board(page).open(stuck);
  await expect(board.prompt).toContainText("Drag it from");
  await board.open(stuck);
  await expect(board.prompt).toContainText("Drag it from");
  await board.enter("pink ogre gives lutin yellow");
  await expect(board.prompt).not.toContainText("Drag");
  await board.open(stuck);
  await expect(board.prompt).toContainText("pale figures");
  await board.enter("pink ogre gives gnome yellow");
  await board.open(stuck);
  await expect(board.prompt).toHaveText("Pink: your team can run 2 corridors.");
});

test("holding back waits in the menu until it first matters, and then stays", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  await expect(board.button("Pick who runs")).toBeHidden();
  await board.open(RUNAWAY);
  await board.press("Pick who runs");
  await board.press("Pick who runs");
  await board.open(SUPPLY);
  await expect(board.button("Pick who runs")).toBeVisible();
});

for (const [device, options, isWatching] of [["a phone", SHORT_PHONE], ["a tablet", { viewport: { width: 1180, height: 820 } }], ["a TV", { viewport: { width: 1920, height: 1080 } }, true]]) {
  test(`on ${device} the standings are in view, best first, and the log is not`, async ({ page, newDevice }) => {
    const teams = { pink: ["1 red", "0 red", "0 red"], brown: ["8 red", "3 red", "1 red"], black: ["0 red", "1 red", "0 red"], white: ["8 red", "2 red", "3 red"] };
    const board = await new Board(isWatching ? page : await newDevice(options)).open(scene(teams));
    const screen = isWatching ? await newDevice(options) : board.page;
    await visit(screen, board.page.url());
    expect(await ranks(screen)).toEqual({ white: 1, brown: 2, pink: 3, black: 3 });
    const tops = [];
    for (const team of ["white", "brown", "pink", "black"]) {
      const lane = new Board(screen).lane(team);
      await expect(lane).toBeInViewport({ ratio: 1 });
      await expect(lane.locator(".homes > span")).toHaveCount(2);
      tops.push((await lane.boundingBox()).y);
    }
    expect(tops).toEqual(tops.toSorted((one, other) => one - other));
    await expect(screen.locator(".log:visible")).toHaveCount(isWatching ? 1 : 0);
  });
}

test("at the end the winner of a tie stands alone", async ({ page }) => {
  await new Board(page).open(THREE_WAY_TIE);
  expect(await ranks(page)).toEqual({ pink: 1, brown: 2, black: 2, white: 4 });
});

test("a change of lead, a runner home and the last round are each told, with motion and a sound", async ({ newDevice }) => {
  const page = await asVeteran(await newDevice({ reducedMotion: "no-preference" }));
  await page.addInitScript(() => {
    window.noticed = { animations: [], messages: [], notes: [] };
    addEventListener("animationstart", ({ animationName, target }) => window.noticed.animations.push(`${animationName} ${target.getAttribute("class")}`));
    new MutationObserver(() => window.noticed.messages.push(document.querySelector("[data-prompt]")?.textContent)).observe(document, { subtree: true, characterData: true });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.noticed.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  const expectNoticed = (kind, what) => expect.poll(() => page.evaluate((list) => window.noticed[list], kind)).toContainEqual(what);
  const board = await new Board(page).open(scene({ pink: ["2 yellow", "2 yellow", "0 blue"], brown: ["3 red", "2 red", "1 red"] }, "movement"));
  expect(await ranks(page)).toEqual({ pink: 2, brown: 1 });
  await board.press("Advance all");
  await expectNoticed("messages", "Pink takes the lead!");
  await expectNoticed("animations", "burst rank");
  await expectNoticed("notes", 554);

  await board.open(scene({ pink: ["8 red blue", "8 red blue", "0 blue"], brown: ["8 red blue", "2 red", "0 red"] }, "movement"));
  await board.enter("pink gnome advances");
  await expectNoticed("animations", "burst taken");
  await expect(board.lane("pink").locator(".taken")).toHaveCount(1);
  while ((await board.view()).position.runners.pink.lutin.place < 9) await board.playOne();
  await expect(board.prompt).toContainText("Last round!");
  await expectNoticed("animations", "burst homes");
  await expectNoticed("notes", 1568);
});

test("with two teams the dungeon has 42% of a short phone, and keeps its layout through hints, banners and thefts", async ({ newDevice }) => {
  const [pink, brown] = await twoFriends(await newDevice(SHORT_PHONE), await newDevice(), sample("rulebook-example", 19));
  const dungeon = pink.page.locator("[data-dungeon]");
  const layout = async () => [await dungeon.boundingBox(), await dungeon.locator("[data-corridor]").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()))];
  const before = await layout();
  expect((before[0].width * before[0].height) / (390 * 664)).toBeGreaterThanOrEqual(0.42);
  await pink.press("Hint");
  await expect(pink.page.locator("[data-advice]")).toBeVisible();
  expect(await layout()).toEqual(before);
  await pink.press("Play it");
  await brown.press("React");
  await brown.press("Wow!");
  await expect(pink.page.locator(".reaction")).toBeVisible();
  await expect(pink.page.locator(".prompt"), "one message at a time").toHaveCSS("width", "1px");
  expect(await layout()).toEqual(before);
  await pink.open(scene({ pink: ["0 red", "0 red", "0 red"], brown: ["0 blue", "0 blue", "0 blue"] }, "theft"), { brown: "adept" });
  expect(await layout()).toEqual(before);
});

test("my own runners stand in front of a crowd, each on a disc", async ({ page }) => {
  await new Board(page).open(CROWD, { brown: "adept", black: "adept", white: "adept" });
  const marked = await page.locator("[data-runner]").evaluateAll((all) => all.map((one) => one.querySelector(".halo").checkVisibility() && one.dataset.runner));
  expect(marked).toEqual([...Array(9).fill(false), "pink gnome", "pink lutin", "pink ogre"]);
});

test("a tap on the bag tells what it holds", async ({ page }) => {
  const board = await new Board(page).open(GIFTS);
  await board.bag.click();
  await expect(board.prompt).toHaveText("The bag holds 10 red, 12 blue and 13 yellow.");
});
