// Beyond the usual screens: paper, a far zoom, and a phone's menu.
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { expect, test, visit } from "./support/fixtures.js";
import { PAGES } from "./support/screens.js";

test.use({ serverEnv: { FAIRY_RACE_RATE_LIMIT: "off", FAIRY_RACE_PUBLIC_URL: "http://play.test" } });

/** A screen of 1280 by 720, at 400%. */
const ZOOMED = { width: 320, height: 180 };

/** The colours of all the words that are shown, but for those inside pictures. It runs in the page. */
function inks() {
  const hasWords = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const written = [...document.querySelectorAll("#app :not(svg *)")].filter((element) => hasWords(element) && element.checkVisibility());
  return [...new Set(written.map((element) => getComputedStyle(element).color))];
}

test("the rules are printed in dark ink, with their pictures and without buttons", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  for (const path of ["/privacy", "/rules?rules=safe-start"]) {
    await visit(page, path);
    expect(await page.evaluate(inks), path).toEqual(["rgb(0, 0, 0)"]);
    await expect(page.locator(":is(button, .btn):visible")).toHaveCount(0);
  }
  await expect(page.locator(".dungeon:visible")).toHaveCount(2);
  await expect(page.locator(".gallery .figure").first()).toBeVisible();
  await expect(page.locator("[data-with]:visible")).toHaveCount(1);
});

/** The controls of a sheet that cannot be scrolled to the top and to the bottom of it and be seen there. It runs in the page. */
function hiddenControls(sheet) {
  const isSeenAt = (control, block) => {
    control.scrollIntoView({ block });
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const controls = [...sheet.querySelectorAll("button, a, input, select, summary")].filter((control) => control.checkVisibility());
  return controls.filter((control) => !isSeenAt(control, "start") || !isSeenAt(control, "end")).map((control) => control.outerHTML);
}

test("zoomed far in, a sheet scrolls as a whole, and each of its controls can be reached", async ({ page }) => {
  const board = new Board(page);
  for (const name of ["full table", "new tournament", "forget me", "waiting room", "menu"]) {
    // Set up unzoomed: quick clicks on buttons that scroll to one place would count as double taps.
    await page.setViewportSize(PHONE.viewport);
    await PAGES[name](board);
    await page.setViewportSize(ZOOMED);
    await expect(board.sheet.getByRole("button").nth(1)).toBeVisible();
    expect(await board.sheet.evaluate(hiddenControls), name).toEqual([]);
    await expect(board.sheet.getByRole("heading", { level: 2 }).first(), `the title of ${name}`).not.toBeInViewport();
    expect(await board.sheet.evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth), name).toBe(0);
  }
});

test("zoomed far in, the map's lands are no slit between its title and its gold button", async ({ page }) => {
  await page.setViewportSize(ZOOMED);
  await visit(page, "/adventure");
  await page.locator('[data-stage="1"]').evaluate((stage) => stage.scrollIntoView({ block: "center" }));
  await expect(page.locator('[data-stage="1"]')).toBeInViewport({ ratio: 0.9 });
});

test("the menu offers the keyboard's shortcuts on a tablet, and not on a phone", async ({ newDevice }) => {
  const board = new Board(await newDevice(PHONE));
  await PAGES.menu(board);
  await expect(board.button("Rules")).toBeVisible();
  for (const [width, height, visible] of [[390, 844, false], [844, 390, false], [1180, 820, true]]) {
    await board.page.setViewportSize({ width, height });
    await expect(board.button("Keyboard")).toBeVisible({ visible });
  }
});
