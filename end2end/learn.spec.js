// The tutorial, tips, the rules page and puzzles.
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { expect, hydrated, test, visit } from "./support/fixtures.js";
import { taps } from "./support/hands.js";
import { SUPPLY } from "./support/records.js";
import { LOCALES } from "./support/words.js";

const LESSONS = {
  pay: ["gnome advances", "ogre advances"],
  give: ["lutin gives ogre red"],
  fee: ["ogre gives lutin red paying yellow"],
  gnome: ["gnome gives ogre blue"],
  lutin: ["lutin advances", "lutin advances"],
  theft: ["lutin robs brown gnome calling blue", "takes blue"],
  ogre: ["ogre robs brown lutin calling blue"],
  finish: ["gnome advances", "lutin receives blue", "ogre receives red", "lutin receives yellow", "lutin advances"],
  example: ["gnome gives ogre blue yellow", "ogre gives gnome red paying blue"],
};

for (const [language, locale] of Object.entries(LOCALES)) {
  test(`the tutorial is finished in ${locale}, and leads to a game against the apprentice`, async ({ newDevice }) => {
    const page = await newDevice({ ...PHONE, locale });
    const board = new Board(page, { hand: taps, language });
    const { learn, home } = board.words;
    await visit(page, "/");
    await page.getByRole("link", { name: home.learn_now }).tap();
    await page.waitForURL("/learn");
    await hydrated(page);
    for (const [lesson, steps] of Object.entries(LESSONS)) {
      await expect(page.getByText(learn[`${lesson}_task`])).toBeVisible();
      for (const step of steps) await board.enter(`pink ${step}`);
      await expect(board.prompt).toHaveText(learn[`${lesson}_done`]);
      await board.press(lesson === "example" ? learn.play : learn.next);
    }
    await board.arrive();
    expect((await board.view()).seats.map((seat) => seat.level)).toEqual([null, "apprentice"]);
  });
}

test("a wrong try is explained, and can be redone", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/learn#3");
  await expect(page.getByRole("heading", { name: "Give from afar" })).toBeVisible();
  await board.enter("pink ogre gives lutin red paying blue");
  await expect(board.prompt).toContainText("That mana was needed");
  await board.press("Try again");
  await board.enter("pink ogre gives lutin red paying yellow");
  await expect(board.button("Next")).toBeVisible();
});

test("a tip appears once", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  const tip = page.locator("[data-tip]");
  await expect(tip).toHaveText(board.words.tip.supply);
  await board.open(SUPPLY);
  await expect(tip).toHaveText(board.words.tip.ghosts);
  await board.press("Close the tip");
  await expect(tip).toBeHidden();
});

test("the rules open over a game, without leaving it", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  await board.press("Menu");
  await board.press("Rules");
  await expect(page.frameLocator("iframe").getByRole("heading", { name: "The race" })).toBeVisible();
  await board.press("Close");
  await board.playOne();
});

test("the rules are read without scripts, with their credit and what we filled in", async ({ newDevice }) => {
  const page = await newDevice({ javaScriptEnabled: false });
  await page.goto("/rules");
  for (const text of ["Lionel Borg designed Fairy Race.", "inferred", "our choice", "This edition is unofficial."]) {
    await expect(page.getByText(text).first()).toBeVisible();
  }
});

for (const name of ["2026-12-25", "hard-7"]) {
  test(`the puzzle ${name} is the same for everyone, and can be solved`, async ({ page, newDevice }) => {
    const puzzleOn = async (device) => {
      await visit(device, `/puzzle/${name}`);
      return device.locator("#page").textContent();
    };
    const puzzle = await puzzleOn(page);
    expect(await puzzleOn(await newDevice())).toBe(puzzle);

    const board = new Board(page);
    await board.enter("pink passes");
    await expect(board.prompt).toContainText("Not yet!");
    await board.press("Try again");
    for (const step of JSON.parse(puzzle.match(/"solution":(\[.*?\])/)[1])) await board.enter(step);
    await expect(board.prompt).toContainText("Solved!");
  });
}
