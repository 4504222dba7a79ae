// A game that matches its owner's box: the editor, house rules, and what a browser remembers of both.
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { call, expect, hydrated, test, visit } from "./support/fixtures.js";
import { centre } from "./support/hands.js";
import { CHOSEN_BONUS, STUCK_FULL, sample, stepsOf } from "./support/records.js";

const STANDARD = "red-blue-yellow-green-red-orange-yellow-blue-purple";
const dungeonOf = (page) => new URL(page.url()).searchParams.get("dungeon");

test("no button of the editor moves, whatever the dungeon's length, and every edit can be undone", async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  const board = new Board(page);
  await visit(page, "/dungeon");
  const places = () => page.locator(".editor .stack .btn").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y + scrollY));
  const before = await places();
  await board.button("Remove").scrollIntoViewIfNeeded();
  const { x, y } = await centre(board.button("Remove"));
  for (let taps = 0; taps < 7; taps++) await page.touchscreen.tap(x, y);
  await expect(page.getByRole("alert")).toHaveText("A dungeon has 3 to 18 corridors, not 2.");
  expect([dungeonOf(page), await places()]).toEqual(["yellow-blue-purple", before]);
  await board.press("Long");
  await board.press("Random");
  expect(await places()).toEqual(before);
  for (let edits = 0; edits < 8; edits++) await board.press("Undo");
  await expect.poll(() => dungeonOf(page)).toBe(STANDARD);
});

test("a box of eleven corridors is entered in eleven taps, and is then offered for every new game", async ({ page }) => {
  const board = new Board(page);
  const colours = "green purple orange red blue yellow red red blue orange green".split(" ");
  await visit(page, "/dungeon");
  for (const colour of colours) await board.press(colour);
  await board.press("Its link");
  await page.getByRole("switch", { name: "No theft on the start line" }).click();
  await expect(board.sheet).toContainText(`?dungeon=${colours.join("-")}&rules=safe-start`);

  await visit(page, "/");
  await expect(board.button("Green, purple, orange… (11 corridors) · No theft on the start line")).toBeVisible();
  await board.press("Play against a bot");
  expect(await (await board.arrive()).record()).toContain(`fairy-race 2\ndungeon: ${colours.join(" ")}\nrules: safe-start\n`);

  await visit(page, "/");
  await board.press("Play on this device");
  await page.locator("dialog[open] summary").click();
  await expect(page.getByLabel("Dungeon").locator("option")).toHaveText([/^Short/, /^Standard/, /^Long/, /^Green, purple/]);
  await page.getByRole("combobox", { name: "Dungeon" }).selectOption({ index: 0 });
  await page.getByRole("switch", { name: "No theft on the start line" }).click();
  await board.press("Start");
  expect(await (await board.arrive()).record()).toContain("fairy-race 1\ndungeon: red blue yellow green red\nteams");
});

test("a dungeon with a mended corridor has a name of its own, and the earlier one is kept", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/dungeon?dungeon=green-purple-orange-red-red-red");
  for (const [corridor, colour] of [[6, "yellow"], [4, "blue"], [5, "green"]]) {
    await board.press(`Corridor ${corridor}: red`);
    await board.press(colour);
    await board.press("Its link");
    await board.press("Close");
  }
  await board.press(board.words.editor.play);
  await board.sheet.locator("summary").click();
  const own = page.getByRole("combobox", { name: "Dungeon" }).locator("option", { hasText: "Green" });
  const differences = ["no. 4 blue, no. 5 green", "no. 4 blue, no. 5 red", "no. 4 red"];
  await expect(own).toHaveText(differences.map((difference) => `Green, purple, orange… ${difference} (6 corridors)`));
});

test("a link carries house rules to the game, and to the rules that open over it", async ({ page }) => {
  const board = new Board(page);
  await visit(page, "/?dungeon=red-blue-green&rules=full-fioles-wait,chosen-bonus).");
  await board.press("Play against a bot");
  expect(await (await board.arrive()).record()).toContain("rules: full-fioles-wait chosen-bonus\n");
  await board.press("Menu");
  await board.press(board.words.menu.house_rules);
  const clause = (key) => page.frameLocator("iframe").getByText(board.words.rules[key]);
  for (const key of ["full_fioles_wait", "chosen_bonus", "start_line"]) await expect(clause(key)).toBeVisible();
  for (const key of ["full_draw", "bonus_drawn", "safe_start"]) await expect(clause(key)).toBeHidden();
});

test("a link that cannot be read says so", async ({ page }) => {
  for (const path of ["/dungeon?dungeon=yellow-blue-red-gre", "/?dungeon=red-blue", "/?rules=safe-st", "/rules?rules=x"]) {
    await page.goto(path);
    await expect(page.getByText("Part of this link cannot be read"), path).toBeVisible();
  }
});

test("a chosen bonus is picked by colour, and can be taken back", async ({ page }) => {
  const board = await new Board(page).open(CHOSEN_BONUS);
  await expect(board.prompt).toContainText("bonus ×3! Tap a colour, then a fiole.");
  await board.enter("pink ogre receives blue");
  await board.press("Undo");
  for (let manas = 0; manas < 2; manas++) await board.enter("pink lutin receives red");
  await page.reload();
  await hydrated(page);
  await expect(board.prompt).toContainText("bonus ×1!");
  await board.expectFiole("pink lutin", "red red blue");
});

test("a player whose full fiole would wait for ever is told to make room", async ({ page }) => {
  const board = await new Board(page).open(STUCK_FULL);
  await expect(board.prompt).toContainText("the gnome is too full to draw");
  await board.press("Done and advance");
  await expect(board.prompt).toContainText("The gnome can neither move nor draw.");
  await board.press("Hint");
  await expect(board.prompt).toHaveText("Hint: this leaves room in the gnome’s fiole, for its next draw.");
});

test("playing on keeps a bot in its seat, and no name that was cleared", async ({ page }) => {
  const board = await new Board(page, { names: ["Zoé", "Tom"] }).open(STUCK_FULL);
  await call(page, "free", { id: board.id, team: "brown", bot: "adept" });
  await visit(page, `/g/${board.id}/replay`);
  await board.press("Play on from here");
  await board.sheet.getByLabel("Name").fill("");
  await board.press("Start");
  const { seats } = await (await board.arrive()).view();
  expect(seats.map(({ name, level }) => [name, level])).toEqual([[null, null], [null, "adept"]]);
});

test("playing on from a game's last steps leaves the player a choice", async ({ page }) => {
  const record = sample("whole-game");
  const board = await new Board(page).open(record, { brown: "adept" });
  const { id } = board;
  for (const dropped of [0, 1, 2]) {
    await visit(page, `/g/${id}/replay?step=${stepsOf(record).length - dropped}`);
    await board.press("Play on from here");
    await board.press("Start");
    expect((await (await board.arrive()).view()).position.to_act).toBe("pink");
  }
});
