// Accessibility.
import { readFileSync } from "node:fs";
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { expect, test, visit } from "./support/fixtures.js";
import { GIFTS, SUPPLY } from "./support/records.js";
import { CROWD, NOT_FOUND, SCREENS } from "./support/screens.js";
import { LOCALES } from "./support/words.js";

test.use({ serverEnv: { FAIRY_RACE_RATE_LIMIT: "off", FAIRY_RACE_PUBLIC_URL: "http://play.test" } });

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Runs in the page, once axe is there. */
async function violations() {
  const results = await window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}

// A phone and a desktop show different parts, so each language takes one.
for (const [language, device] of [["en", {}], ["fr", PHONE]]) {
  test(`axe finds nothing on any screen in ${LOCALES[language]}`, async ({ newDevice, consoleErrors }) => {
    test.setTimeout(600_000);
    consoleErrors.allow(NOT_FOUND);
    const page = await newDevice({ ...device, locale: LOCALES[language] });
    for (const [name, show] of Object.entries(SCREENS)) {
      // A phone's menu does not lead to them.
      if (name === "shortcuts" && device === PHONE) continue;
      await show(new Board(page, { language }));
      await page.evaluate(AXE);
      expect.soft(await page.evaluate(violations), name).toEqual([]);
    }
    await page.evaluate(() => document.documentElement.removeAttribute("lang"));
    expect((await page.evaluate(violations)).join(), "it does see a fault").toContain("html-has-lang");
  });
}

test("a screen reader has the position as structured text", async ({ page }) => {
  await new Board(page).open(GIFTS);
  const position = page.getByRole("region", { name: "The position" });
  await expect(position.getByRole("heading", { level: 3 })).toHaveText([/Pink team.*0 home/, /Brown team.*0 home/]);
  await expect(position.getByRole("listitem").first()).toHaveText("Gnome: room 0, holds 2 red and 1 blue. Next corridor: 1 red.");
});

test("each event is announced once", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  await board.events.evaluate((log) => {
    window.announced = [];
    const added = (changes) => changes.flatMap((change) => [...change.addedNodes]).map((node) => node.textContent.trim());
    new MutationObserver((changes) => window.announced.push(...added(changes).filter(Boolean))).observe(log, { childList: true, subtree: true });
  });
  await board.enter("pink gnome gives lutin blue");
  await board.enter("pink lutin gives ogre red");
  await board.rest();
  expect(await page.evaluate(() => window.announced)).toEqual([
    "The pink gnome gives 1 blue to the lutin.",
    "The pink lutin gives 1 red to the ogre.",
  ]);
});

/** How many pixels of two sprites' pictures are light in one and dark in the other, as a share of the picture. */
function greyDifference([one, other]) {
  const greys = async (name) => {
    const sheet = new XMLSerializer().serializeToString(document.getElementById(name).ownerSVGElement);
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">${sheet}<use href="#${name}"/></svg>`)}`;
    await image.decode();
    const canvas = new OffscreenCanvas(32, 32).getContext("2d");
    canvas.filter = "grayscale(1)";
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, 32, 32);
    return Array.from({ length: 1024 }, (_, pixel) => (data[4 * pixel] * data[4 * pixel + 3]) / 255);
  };
  return Promise.all([greys(one), greys(other)]).then(([a, b]) => a.filter((grey, pixel) => Math.abs(grey - b[pixel]) > 64).length / 1024);
}

test("in greyscale, manas, teams, corridors and targets can be told apart", async ({ page }) => {
  const board = await new Board(page).open(CROWD);
  const teams = ["pink", "brown", "black", "white"];
  for (const family of [["red", "blue", "yellow"].map((colour) => `mana-${colour}`), teams.map((team) => `emblem-${team}`)]) {
    for (const pair of family.flatMap((one, index) => family.slice(index + 1).map((other) => [one, other]))) {
      expect(await page.evaluate(greyDifference, pair), pair.join(" and ")).toBeGreaterThan(0.1);
    }
  }

  await board.open(GIFTS);
  await board.mana("pink gnome", "red").click();
  await expect(page.locator(".badge:visible")).toHaveText(["Too far", "Free"]);

  await visit(page, "/dungeon?dungeon=red-blue-yellow-orange-green-purple");
  const prices = await page.locator(".floor g:has(> .plaque)").evaluateAll((plaques) =>
    plaques.map((plaque) => [...plaque.querySelectorAll("[href^='#mana-']")].map((mana) => mana.href.baseVal.slice(6)).join(" ")),
  );
  expect(prices).toEqual(["red", "blue", "yellow", "red yellow", "blue yellow", "red blue"]);
});

test("in forced colours, the fiole that can take a mana stands out from the one that cannot", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const board = await new Board(page).open(GIFTS);
  await board.mana("pink gnome", "red").click();
  await expect(board.fiole("pink ogre")).toHaveCSS("border-top-width", "4px");
  await expect(board.fiole("pink lutin")).toHaveCSS("border-top-style", "dashed");
});
