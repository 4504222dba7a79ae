// Following a game with others: the pace, a shared tablet and a TV.
import { Board } from "./support/board.js";
import { asVeteran, expect, test, visit } from "./support/fixtures.js";
import { taps } from "./support/hands.js";
import { CALL, SUPPLY, scene } from "./support/records.js";
import { CROWD } from "./support/screens.js";

const TABLET = { viewport: { width: 1180, height: 820 }, hasTouch: true };
const NAMES = ["Zoé", "Tom", "de Vries", "Charlotte"];
const boxes = (locator) => locator.evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));

test("three bots have names and faces of their own", async ({ page }) => {
  await new Board(page).open(CROWD, { brown: "adept", black: "adept", white: "adept" });
  await expect(page.locator(".team .name")).toHaveText(["Mira", "Otto", "Suki"]);
  const robes = await page.locator(".team .face").evaluateAll((all) => all.map((it) => getComputedStyle(it).getPropertyValue("--robe")));
  expect(new Set(robes).size).toBe(3);
});

test("all teams' moves are shown in one go", async ({ newDevice }) => {
  const able = ["0 red", "0 red", "0 red"];
  const board = new Board(await asVeteran(await newDevice({ reducedMotion: "no-preference" })));
  await board.open(scene({ pink: able, brown: able, black: able }));
  await board.page.evaluate(() => {
    window.moves = [];
    const count = (changes) => window.moves.push(new Set(changes.map((change) => change.target.dataset.runner).filter(Boolean)).size);
    new MutationObserver(count).observe(document.querySelector(".runners"), { subtree: true, attributeFilter: ["style"] });
  });
  for (let team = 0; team < 3; team++) await board.press("Done and advance");
  await expect(board.events).toContainText("Round 2");
  expect(await board.page.evaluate(() => Math.max(...window.moves))).toBe(9);
});

test("the speed is remembered, and scales every pause", async ({ newDevice }) => {
  const board = new Board(await newDevice({ reducedMotion: "no-preference" }));
  await board.page.addInitScript(() => {
    const wait = window.setTimeout;
    window.waits = [];
    window.setTimeout = (action, delay) => (window.waits.push(delay), wait(action, delay));
  });
  for (const [speed, outcome] of [["Slow", 1800], ["Fast", 450]]) {
    await board.open(CALL);
    for (const name of ["Menu", speed, "Close"]) await board.press(name);
    await board.open(CALL);
    await board.press("Call blue");
    await expect(board.events).toContainText(/The bag shows|Nobody called/);
    const waits = await board.page.evaluate(() => window.waits);
    expect([waits.includes(outcome), waits.includes(900), waits.includes((350 * outcome) / 900)]).toEqual([true, false, true]);
  }
});

test("on one tablet each team's panel stays put, and the desk takes the colour and name of whoever is to play", async ({ newDevice }) => {
  const board = await new Board(await newDevice(TABLET), { names: NAMES }).open(CROWD);
  const colour = () => board.page.locator(".desk").evaluate((desk) => getComputedStyle(desk).backgroundColor);
  const [places, colours] = [await boxes(board.page.locator(".team")), new Set()];
  for (const [index, team] of ["pink", "brown", "black", "white"].entries()) {
    await expect(board.page.locator(".team.in-hand")).toHaveText(NAMES[index]);
    await expect(board.prompt).toHaveText(new RegExp(`^${NAMES[index]}:`));
    expect(await boxes(board.page.locator(".team"))).toEqual(places);
    colours.add(await colour());
    await board.enter(`${team} passes`);
  }
  expect(colours.size).toBe(4);
});

test("on a flat tablet the desk goes to each player's side, and works upside down", async ({ newDevice }) => {
  const board = await new Board(await newDevice(TABLET), { hand: taps }).open(SUPPLY);
  await board.press("Menu");
  await board.page.getByRole("switch", { name: "Sit round the tablet" }).tap();
  await visit(board.page, board.page.url());
  const [desk, dungeon] = [board.page.locator(".desk"), board.page.locator(".dungeon")];
  await expect(board.panel("brown")).toHaveCSS("rotate", "180deg");
  const [side, middle] = [await boxes(board.panel("brown")), await boxes(dungeon)];
  await board.enter("pink passes");
  await expect(desk).toHaveCSS("rotate", "180deg");
  expect([await boxes(desk), await boxes(dungeon)]).toEqual([side, middle]);
  await board.enter("brown gnome gives ogre red");
  await board.expectStored("brown gnome gives ogre red");
});

test("on a TV a watcher sees everyone's fioles, in large type, and no desk", async ({ page, newDevice }) => {
  const hand = await new Board(page, { names: NAMES }).open(CROWD);
  const tv = new Board(await newDevice({ viewport: { width: 1920, height: 1080 } }));
  await visit(tv.page, page.url());
  await expect(tv.page.locator(".team [data-fiole]:visible")).toHaveCount(12);
  await expect(tv.page.locator(".hand, .actions:visible")).toHaveCount(0);
  for (const words of [tv.prompt, tv.lane("pink").locator(".name"), tv.page.locator(".team .name").first()]) {
    expect(await words.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThanOrEqual(26);
  }
  await hand.enter("pink gnome gives ogre red");
  await tv.expectFiole("pink gnome", "blue");
});

test("a name in Hebrew keeps its place, and one that is another team's colour is told apart", async ({ page }) => {
  await new Board(page, { names: ["נועה", "דוד"] }).open(CALL, {});
  await expect(page).toHaveTitle("\u2068נועה\u2069 and \u2068דוד\u2069 · Fairy Race");
  await new Board(page, { names: ["Brown"] }).open(CALL);
  await expect(page.locator(".team .name")).toHaveText(["Brown (Pink)", "Brown"]);
});
