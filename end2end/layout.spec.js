// What fits on which screen.
import { Board } from "./support/board.js";
import { call, createGame, expect, test, visit } from "./support/fixtures.js";
import { centre } from "./support/hands.js";
import { faults } from "./support/layout.js";
import { SUPPLY, sample } from "./support/records.js";
import { BOARDS, CROWD, NOT_FOUND, PAGES } from "./support/screens.js";
import { LANGUAGES, LOCALES } from "./support/words.js";

test.use({ serverEnv: { FAIRY_RACE_RATE_LIMIT: "off", FAIRY_RACE_PUBLIC_URL: "http://play.test" } });

const SMALLEST = { width: 320, height: 520 };
const LONG_NAMES = ["Marie-Antoinette Dupont", "Wolfgang Amadeus Mozart", "Maximilianalexandrowna", "נועה בן־דוד"];
const PHONES = [[320, 520], [640, 320], [360, 512], [712, 327], [360, 640], [390, 664], [390, 844]];
const LARGE = [[820, 1180], [1180, 820], [1024, 690], [1920, 1080]];
const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
/** The page is laid out in full, and painted small: nobody looks at it, and paint is a quarter of a tour's work. */
const THUMBNAIL = { scale: 0.1, dontSetVisibleSize: true };

/** Each view is a size, with any font size and notch that go with it. */
const at = (sizes, more) => sizes.map(([width, height]) => ({ width, height, ...more }));
const PLAIN = at([...PHONES, ...LARGE]);
/** Every size is tried in English and French, which share the large fonts and the notches between them. */
const VIEWS = {
  fr: [...PLAIN, ...at([[390, 664], [1180, 820], [1920, 1080]], { font: 32 })],
  en: [
    ...PLAIN,
    ...at([[390, 664], [844, 390], [1180, 820]], { font: 24 }),
    ...at([[390, 844]], { safe: { top: 47, right: 0, bottom: 34, left: 0 } }),
    ...at([[844, 390]], { safe: { top: 0, right: 47, bottom: 21, left: 47 } }),
  ],
};
/** For each other language: the tightest size of each layout, and the largest font. */
const TIGHTEST = [...at([[320, 520], [640, 320], [360, 512], [390, 664], [820, 1180], [1024, 690]]), ...at([[390, 664]], { font: 32 })];

const TOURS = { "round a flat tablet": { language: "fr", views: at(LARGE.slice(0, 3)), screens: BOARDS, isFlat: true } };
for (const language of LANGUAGES) {
  const views = VIEWS[language] ?? TIGHTEST;
  TOURS[`on the boards, in ${language}`] = { language, views, screens: BOARDS };
  TOURS[`on the other pages, in ${language}`] = { language, views, screens: PAGES };
}

/** Waits for the dungeon to be laid out again, in the frame after a change of size. Gives the browser's font size. */
const settle = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return [16, 24, 32].find((size) => matchMedia(`(width: ${innerWidth / size}em)`).matches);
  });

for (const [title, { language, views, screens, isFlat }] of Object.entries(TOURS)) {
  test(`with long names, large fonts and notches, nothing is clipped, overlapping or covered ${title}`, async ({ newDevice, consoleErrors }) => {
    test.setTimeout(900_000);
    consoleErrors.allow(NOT_FOUND);
    const page = await newDevice({ locale: LOCALES[language], viewport: null });
    const devtools = await page.context().newCDPSession(page);
    let current = {};
    const take = async (view, painting = {}) => {
      const { width, height, font = 16, safe = NO_NOTCH } = view;
      if (view.font !== current.font) await devtools.send("Page.setFontSizes", { fontSizes: { standard: font } });
      await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false, ...painting });
      if (view.safe !== current.safe) await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: safe });
      current = view;
    };
    if (isFlat) await page.addInitScript('localStorage.setItem("flat", "on")');
    for (const [name, show] of Object.entries(screens)) {
      await take(views[0]);
      await show(new Board(page, { language, names: LONG_NAMES }));
      for (const view of views) {
        await take(view, THUMBNAIL);
        expect(await settle(page), "the font's size").toBe(view.font ?? 16);
        const mayScroll = Boolean(view.font) || screens === PAGES;
        expect.soft(await page.evaluate(faults, { mayScroll, safe: view.safe }), `${name} at ${JSON.stringify(view)}`).toEqual([]);
      }
    }
  });
}

test("the layout check sees each kind of fault", async ({ page }) => {
  await new Board(page).open(CROWD);
  for (const [fault, style] of [
    ["the page scrolls", ".game { min-height: 200vh }"],
    ["text is clipped", ".btn span { white-space: nowrap; font-size: 160px }"],
    ["a message does not fit", ".words { font-size: 60px }"],
    ["text is cut short", ".team .name { width: 20px }"],
    ["overlap", ".tray { margin-top: -30px }"],
    ["covered", ".message { position: fixed; z-index: 9; inset: 100px }"],
    ["under 44 px", ".round { scale: 0.5 }"],
    ["runner too small", ".body { scale: 0.3 }"],
  ]) {
    const tag = await page.addStyleTag({ content: style });
    expect((await page.evaluate(faults, { mayScroll: false })).join("\n")).toContain(fault);
    await tag.evaluate((it) => it.remove());
  }
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: SMALLEST });

  test("each of twelve runners on one place can be picked", async ({ page }) => {
    const board = await new Board(page).open(CROWD);
    await expect(page.locator("[data-runner]")).toHaveCount(12);
    for (const token of await page.locator("[data-runner]").all()) {
      const { x, y } = await centre(token.locator(".touch"));
      await page.mouse.click(x, y);
      await expect(board.prompt).toContainText(`The ${await token.getAttribute("data-runner")}`);
    }
  });

  test("in French, the standings are read whole beside the button for reactions", async ({ newDevice }) => {
    const record = sample("whole-game", 110);
    const board = await new Board(await newDevice({ locale: "fr-FR", viewport: SMALLEST }), { language: "fr" }).open(record, { brown: "invite" });
    await call(await newDevice(), "join", { id: board.id, team: "brown" });
    await expect(board.button(board.words.react.title)).toBeVisible();
    await expect(board.sheet).toBeHidden();
    expect(await board.page.evaluate(faults, { mayScroll: false })).toEqual([]);
  });

  test("a dungeon of any length stays within its frame", async ({ page }) => {
    for (let length = 3; length <= 18; length++) {
      const seats = { pink: "here", brown: "here", black: "here", white: "here" };
      const { id } = await createGame(page, seats, { dungeon: "green ".repeat(length) });
      await visit(page, `/g/${id}`);
      const inside = () => page.locator(".dungeon").evaluate((dungeon) => {
        const frame = dungeon.getBoundingClientRect();
        const boxes = [...dungeon.querySelectorAll("[data-corridor]")].map((corridor) => corridor.getBoundingClientRect());
        return boxes.filter((box) => box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom).length;
      });
      await expect.poll(inside).toBe(length);
    }
  });

  test("nothing moves under the finger from one phase to the next", async ({ page }) => {
    const board = await new Board(page).open(SUPPLY);
    const frame = () => Promise.all([".dungeon", ".tray", ".actions"].map((part) => page.locator(part).boundingBox()));
    const before = await frame();
    for (const step of ["pink gnome gives ogre red blue", "pink ogre discards blue", "pink passes", "brown passes", "pink passes", "brown passes"]) {
      await board.enter(step);
      expect(await frame(), step).toEqual(before);
    }
    await expect(board.root).toHaveAttribute("data-phase", "theft");
  });
});

test("the board is drawn before the WASM arrives", async ({ page }) => {
  const { id } = await createGame(page, { pink: "here", brown: "here" });
  await page.route("**/*.wasm", () => {});
  await page.goto(`/g/${id}`, { waitUntil: "commit" });
  await expect(page.locator("[data-runner]:visible")).toHaveCount(6);
  await expect(page.locator("[data-fiole] [data-mana]:visible")).toHaveCount(6);
  await expect(page.locator("body")).not.toHaveAttribute("data-hydrated");
});
