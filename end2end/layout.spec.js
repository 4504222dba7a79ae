// What fits on which screen.
import { Board } from "./support/board.js";
import { createGame, expect, test, visit } from "./support/fixtures.js";
import { centre } from "./support/hands.js";
import { SUPPLY } from "./support/records.js";
import { BOARDS, CROWD, NOT_FOUND, SCREENS } from "./support/screens.js";

test.use({ serverEnv: { FAIRY_RACE_RATE_LIMIT: "off", FAIRY_RACE_PUBLIC_URL: "http://play.test" } });

const SMALLEST = { width: 360, height: 640 };
/** The last is a desktop at 200% zoom. */
const SIZES = [[360, 640], [640, 360], [390, 844], [820, 1180], [1440, 900], [720, 450]];

/** What is wrong with the page as it stands, in words. */
function faults(isBoard) {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".sr-only"));
  const name = (it) => it.getAttribute("aria-label") ?? it.dataset.runner ?? it.textContent.trim();
  const isSmall = (it) => Math.min(it.offsetWidth, it.offsetHeight) < 44;
  const isOutside = (it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const spills = (it) => it.scrollHeight > it.clientHeight + 2 || it.scrollWidth > it.clientWidth + 2;
  return [
    ...(scrollWidth > innerWidth || (isBoard && scrollHeight > innerHeight) ? ["the page scrolls"] : []),
    ...shown("button, a, select, input, textarea").filter(isSmall).map((it) => `under 44 px: ${name(it)}`),
    ...shown("[data-bag], .rune, .markers, .prompt, .actions > *, [data-fiole], [data-runner] .touch").filter(isOutside).map((it) => `off screen: ${name(it)}`),
    ...shown(".covered > .hand *").map((it) => `shows through: ${name(it)}`),
    ...shown(".prompt, .headline, .btn").filter(spills).map((it) => `text spills: ${name(it)}`),
  ];
}

// French has the longer texts.
test("every screen fits at every size, with targets of 44 px", async ({ newDevice, consoleErrors }) => {
  test.setTimeout(600_000);
  consoleErrors.allow(NOT_FOUND);
  const page = await newDevice({ locale: "fr-FR", viewport: SMALLEST });
  for (const [name, show] of Object.entries(SCREENS)) {
    await page.setViewportSize(SMALLEST);
    await show(new Board(page, { language: "fr" }));
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      // The dungeon is laid out again in the frame after a change of size.
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      expect.soft(await page.evaluate(faults, name in BOARDS), `${name} at ${width}×${height}`).toEqual([]);
    }
  }
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: SMALLEST });

  test("each of twelve runners on one place can be picked", async ({ page }) => {
    const board = await new Board(page).open(CROWD);
    await board.press("Close the tip");
    await expect(page.locator("[data-runner]")).toHaveCount(12);
    for (const token of await page.locator("[data-runner]").all()) {
      const { x, y } = await centre(token.locator(".touch"));
      await page.mouse.click(x, y);
      await expect(board.prompt).toContainText(`The ${await token.getAttribute("data-runner")}`);
    }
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
