// A player's own dungeon, records, language and sound.
import { readFile } from "node:fs/promises";
import { Board } from "./support/board.js";
import { expect, hydrated, test, visit } from "./support/fixtures.js";
import { keys, mouse } from "./support/hands.js";
import { SUPPLY, sample, stepsOf } from "./support/records.js";

for (const [name, hand] of Object.entries({ mouse, keys })) {
  test(`a dungeon is edited by ${name}, carried by its link, and played on`, async ({ page }) => {
    const board = new Board(page, { hand });
    await visit(page, "/dungeon");
    for (const name of ["Short", "Remove", "purple", "green", "orange"]) await board.press(name);
    await expect(page).toHaveURL(/dungeon=purple-green-orange-red$/);
    await expect(page.getByText(/A game for two lasts about \d+ rounds/)).toBeVisible();

    await visit(page, page.url());
    await expect(page.locator("[data-corridor]")).toHaveCount(4);
    await board.press("Play here");
    await board.press("Start");
    await board.arrive();
    expect(await board.playOne()).toContain("dungeon: purple green orange red\n");
  });
}

test("the editor keeps a dungeon from 3 to 18 corridors, and draws random ones", async ({ page }) => {
  const board = new Board(page);
  for (const [length, button, refused] of [[3, "Remove", 2], [18, "Add", 19]]) {
    await visit(page, `/dungeon?dungeon=${Array(length).fill("red").join("-")}`);
    await board.press(button);
    await expect(page.getByRole("alert")).toHaveText(`A dungeon has 3 to 18 corridors, not ${refused}.`);
  }
  await board.press("Random");
  await expect(page).toHaveURL(/blue|yellow|green|orange|purple/);
});

test("a game is downloaded, opened on another device, and played on", async ({ page, newDevice }) => {
  const board = await new Board(page).open(SUPPLY);
  const record = await board.playOne();
  await board.press("Menu");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the game" }).click();
  expect((await download).suggestedFilename()).toMatch(/\.fairy$/);
  const file = await (await download).path();
  expect(await readFile(file, "utf8")).toBe(record);

  const other = new Board(await newDevice());
  await visit(other.page, "/open");
  await other.page.locator("input[type=file]").setInputFiles(file);
  await other.press("Play on from here");
  await other.press("Start");
  await other.arrive();
  expect(await other.record()).toBe(record);
  await other.playOne();
});

for (const way of ["drop", "paste"]) {
  test(`a record is opened by a ${way}`, async ({ page }) => {
    await visit(page, "/open");
    await page.evaluate(([way, text]) => {
      const data = new DataTransfer();
      if (way === "drop") data.items.add(new File([text], "game.fairy"));
      else data.setData("text/plain", text);
      const init = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(way === "drop" ? new DragEvent(way, init) : new ClipboardEvent(way, init));
    }, [way, sample("whole-game")]);
    await expect(page.getByRole("slider")).toHaveAttribute("max", String(stepsOf(sample("whole-game")).length));
  });
}

for (const [locale, refusal] of [["en-GB", /^Line 12: The \w+ is \d corridors away/], ["fr-FR", /^Ligne 12\s: .* est à \d corridors/]]) {
  test(`a refused file names its line and the cause in ${locale}`, async ({ newDevice }) => {
    const page = await newDevice({ locale });
    await visit(page, "/open");
    const buffer = Buffer.from(sample("refused-out-of-reach"));
    await page.locator("input[type=file]").setInputFiles({ name: "game.fairy", mimeType: "text/plain", buffer });
    await expect(page.getByRole("alert")).toHaveText(refusal);
  });
}

test("a step makes a sound, until the mute, which is remembered", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...time) {
      window.notes++;
      start.apply(this, time);
    };
  });
  const board = await new Board(page).open(SUPPLY);
  await board.enter("pink gnome gives lutin blue");
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await board.press("Menu");
  await page.getByRole("switch", { name: "Sound" }).click();
  await page.reload();
  await hydrated(page);
  await board.enter("pink lutin gives ogre red");
  await board.expectStored("pink lutin gives ogre red");
  expect(await page.evaluate(() => window.notes)).toBe(0);
});
