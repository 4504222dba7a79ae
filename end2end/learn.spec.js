// Lessons, tips, the rules page and puzzles.
import { LESSONS, earn } from "./support/adventure.js";
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { expect, hydrated, test, visit } from "./support/fixtures.js";
import { taps } from "./support/hands.js";
import { SUPPLY } from "./support/records.js";
import { LOCALES } from "./support/words.js";

for (const [language, locale] of Object.entries(LOCALES)) {
  test(`each lesson is reached from /learn and solved in ${locale}, and none is undone by another look`, async ({ newDevice }) => {
    const page = await newDevice({ ...PHONE, locale });
    const board = new Board(page, { hand: taps, language });
    const { learn, adventure } = board.words;
    const open = async (lesson) => {
      await board.press(learn.all);
      await page.getByRole("link", { name: learn[lesson] }).tap();
      await expect(board.sheet).toBeHidden();
      await expect(page.getByText(learn[`${lesson}_task`])).toBeVisible();
      await hydrated(page);
    };
    await visit(page, "/learn");
    for (const [lesson, steps] of Object.entries(LESSONS)) {
      await open(lesson);
      for (const step of steps) await board.enter(`pink ${step}`);
      await expect(board.prompt).toHaveText(learn[`${lesson}_done`]);
      // The first stage alone is open.
      await expect(board.gold).toHaveText(lesson === "pay" ? learn.race : adventure.to_the_map);
    }
    await open("give");
    await board.press(learn.all);
    await expect(board.sheet.getByRole("img", { name: learn.done })).toHaveCount(Object.keys(LESSONS).length);
  });
}

test("a wrong try is explained, and can be redone", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/learn?lesson=3");
  await expect(page.getByRole("heading", { name: "Give from afar" })).toBeVisible();
  await board.enter("pink ogre gives lutin red paying blue");
  await expect(board.prompt).toContainText("That mana was needed");
  await board.press("Try again");
  await board.enter("pink ogre gives lutin red paying yellow");
  await expect(board.button("To the map")).toBeVisible();
});

test("a lesson's hint keeps what is right and gives one step, and skipping a lesson starts its stage", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/learn?lesson=6");
  await board.enter("pink lutin robs brown gnome calling red");
  await board.press("Hint");
  await expect(board.prompt).toContainText("takes 1 blue");
  await board.press("Play it");
  await expect(board.prompt).toHaveText(board.words.learn.theft_done);
  await earn(page, Array(10).fill(1));
  await visit(page, "/learn?lesson=10");
  await expect.poll(() => page.evaluate(() => localStorage.progress)).toContain("stars");
  await board.press("Skip this lesson");
  expect((await (await board.arrive()).view()).stage).toBe(11);
});

test("the home page leads to the puzzle of the player's own date", async ({ newDevice }) => {
  const page = await newDevice({ timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime(new Date("2026-12-25T20:00:00Z"));
  await visit(page, "/");
  await expect(page.getByRole("link", { name: "Today’s puzzle" })).toHaveAttribute("href", "/puzzle/2026-12-26");
});

test("the rules mark what we filled in, and nothing of the author's", async ({ page }) => {
  const { rules } = new Board(page).words;
  await page.goto("/rules");
  const marks = { gnome_fee: "", bonus_free: "", tie: "", near_fee: rules.inferred, bonus_first: rules.inferred, other_fees: rules.chosen, first: rules.chosen };
  for (const [key, mark] of Object.entries(marks)) await expect(page.getByText(rules[key])).toHaveText(`${rules[key]} ${mark}`);
  await expect(page.locator(".example ol li")).toHaveCount(7);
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
    await board.solvePuzzle();
  });
}
