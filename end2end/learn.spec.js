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
  wait: ["gnome advances", "ogre advances", "passes"],
};

for (const [language, locale] of Object.entries(LOCALES)) {
  test(`the tutorial is finished in ${locale}, and leads to a game against the apprentice`, async ({ newDevice }) => {
    const asPlayersHaveIt = language === "en" ? { serviceWorkers: "allow", reducedMotion: "no-preference" } : {};
    const page = await newDevice({ ...PHONE, ...asPlayersHaveIt, locale });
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
      await board.press(lesson === "wait" ? learn.play : learn.next);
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

test("a lesson's hint keeps what is right and gives one step, and skipping the last lesson starts a game", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/learn?lesson=6");
  await board.enter("pink lutin robs brown gnome calling red");
  await board.press("Hint");
  await expect(board.prompt).toContainText("takes 1 blue");
  await board.press("Play it");
  await expect(board.prompt).toHaveText(board.words.learn.theft_done);
  await visit(page, "/learn?lesson=10");
  await board.press("Skip this lesson");
  await board.arrive();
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
