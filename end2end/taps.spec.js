// Double taps, late taps, and keys.
import { Board } from "./support/board.js";
import { FRAME, asVeteran, createGame, expect, pauseClock, test, visit } from "./support/fixtures.js";
import { centre } from "./support/hands.js";
import { CALL, GIFTS, SUPPLY, positionOf, sample, scene, stepsOf } from "./support/records.js";

const READY = scene({ pink: ["0 red", "0 red blue", "0 red"], brown: ["2 yellow", "2 yellow", "2 yellow"] });

test.use({ waitsOutGuard: true });
test.beforeEach(({ page }) => page.clock.install());

/** The steps played since `record`, once the page is at rest. */
async function since(board, record) {
  await board.rest();
  return stepsOf(await board.record()).slice(stepsOf(record).length);
}

test("a double tap on done leaves the next player's turn alone", async ({ page }) => {
  const board = await new Board(await asVeteran(page)).open(READY);
  await board.doubleTap(board.button("Done and advance"));
  expect(await since(board, READY)).toEqual(["pink passes"]);
});

test("so does a key pressed twice", async ({ page }) => {
  const board = await new Board(page).open(READY);
  await board.twice(() => page.keyboard.press("d"));
  expect(await since(board, READY)).toEqual(["pink passes"]);
});

test("a late tap on skip does not press what took its place", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const record = scene({ pink: ["2 yellow", "2 yellow", "2 yellow"], brown: ["0 red", "0 red red", "0 yellow"] });
  const board = await new Board(await asVeteran(page)).open(record, { brown: "adept" });
  await pauseClock(page);
  await board.button("Pick who runs").click();
  await page.clock.runFor(FRAME);
  await expect(board.button("Skip")).toBeVisible();
  const skipAfterAMoment = async () => (await page.clock.runFor(100), board.button("Skip").count());
  await expect.poll(skipAfterAMoment, { intervals: [0] }).toBe(0);
  await page.clock.runFor(200);
  const [before, { x, y }] = [await board.record(), await centre(board.button("Advance all"))];
  await page.mouse.click(x, y);
  await page.clock.resume();
  expect(await since(board, before)).toEqual([]);
});

test("a double tap on undo takes back one turn", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  for (const step of ["pink passes", "brown gnome gives lutin blue"]) await board.enter(step);
  await board.doubleTap(board.button("Undo"));
  expect(await since(board, SUPPLY)).toEqual(["pink passes"]);
});

test("a double tap hands out one bonus mana", async ({ page }) => {
  const record = `${scene({ pink: ["8 red blue", "0 red", "4 red"], brown: ["2 yellow", "2 red", "2 blue"] }, "movement")}pink gnome advances
pink earns red\npink earns blue\npink earns yellow\n`;
  const board = await new Board(page).open(record);
  await board.doubleTap(board.fiole("pink lutin").locator(".figure"));
  expect(await since(board, record)).toEqual(["pink lutin receives red"]);
});

test("a double tap throws back one overflowing mana", async ({ page }) => {
  const record = `${GIFTS}pink ogre gives gnome red blue paying yellow\n`;
  const board = await new Board(page).open(record);
  await board.doubleTap(board.mana("pink gnome", "red"));
  expect(await since(board, record)).toEqual(["pink gnome discards red"]);
});

for (const [name, isHost, holder] of [["Join as Black", false, "person"], ["Seat a bot", true, "bot"]]) {
  test(`a double tap on "${name}" does it, and does not undo it`, async ({ page, newDevice }) => {
    const { id } = await createGame(isHost ? page : await newDevice(), { pink: "here", black: "invite", white: "invite" });
    const board = new Board(page);
    await visit(page, `/g/${id}`);
    const row = page.locator("[data-seat=black]");
    await board.doubleTap(row.getByRole("button", { name }));
    await expect(row.getByRole("button", { name: /Leave|Free the seat/ })).toBeEnabled();
    expect((await board.view()).seats[1].holder).toBe(holder);
  });
}

test("a double tap opens a sheet, and leaves it open", async ({ page }) => {
  const board = new Board(page);
  await page.setViewportSize({ width: 1440, height: 900 });
  await visit(page, "/");
  await board.doubleTap(board.button("Play with friends"));
  await board.press("Start");
  await board.arrive();
});

test("the lutin can be tapped twice where it stood", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/learn?lesson=5");
  await board.doubleTap(page.locator('[data-runner="pink lutin"] .touch'));
  await expect(board.prompt).toHaveText(board.words.learn.lutin_done);
});

test("a key pays a fee, and another does not drop the gift", async ({ page }) => {
  const board = await new Board(page).open(GIFTS);
  await page.keyboard.type("31");
  await expect(board.prompt).toContainText("this gift costs 1 mana");
  await page.keyboard.type("32");
  await board.expectStored("pink ogre gives gnome red paying yellow");
});

test("a key calls a colour", async ({ page }) => {
  const board = await new Board(page).open(CALL);
  await page.keyboard.type("2");
  await board.expectStored("brown calls yellow");
});

test("shortcuts work on a Russian keyboard", async ({ page, context }) => {
  const board = await new Board(await asVeteran(page)).open(READY);
  const devtools = await context.newCDPSession(page);
  const press = (key, code) => devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await press("ы", "KeyS");
  await board.expectStored("pink passes");
  await press("ь", "KeyM");
  await expect(board.sheet).toBeVisible();
});

test("escape closes the rules from inside, and the focus goes back to the menu's button", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  for (const name of ["Menu", "Rules"]) await board.press(name);
  const rules = page.frameLocator("iframe");
  await rules.locator("body[data-hydrated]").waitFor();
  await rules.getByRole("heading", { name: "The race" }).click();
  await page.keyboard.press("Escape");
  await expect(board.sheet).toBeHidden();
  await expect(board.button("Menu")).toBeFocused();
});

test("the focus goes to the prompt when its control goes away", async ({ page }) => {
  const record = sample("victim-overflows");
  const board = await new Board(page).open(record);
  await page.locator(".card.spilling [data-mana]").last().focus();
  await page.keyboard.press("Enter");
  await expect.poll(async () => positionOf(await board.record())).not.toEqual(positionOf(record));
  await expect(board.prompt).toBeFocused();
});
