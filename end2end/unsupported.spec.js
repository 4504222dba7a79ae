// Browsers that cannot run the game.
import { createGame, expect, test } from "./support/fixtures.js";
import { LOCALES, wordsOf } from "./support/words.js";

/** As on a TV of 2023, which drops every layered style. */
async function withOldStyles(page) {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.route("**/*.css", async (route) => {
    const styles = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: styles.replaceAll("@layer", "@unknown") });
  });
}

const withoutWasm = (page) => page.addInitScript(() => delete window.WebAssembly);

for (const [language, locale] of Object.entries(LOCALES)) {
  for (const [browser, cause, weaken] of [["too old for the styles", "too_old", withOldStyles], ["with no WebAssembly", "no_wasm", withoutWasm]]) {
    test(`a browser ${browser} gets one legible notice, in ${locale}`, async ({ newDevice }) => {
      const page = await newDevice({ locale });
      await weaken(page);
      const { id } = await createGame(page, { pink: "here", brown: "invite" });
      for (const path of ["/", `/g/${id}`]) {
        await page.goto(path);
        await expect(page.locator("body")).toHaveText(wordsOf(language).unsupported[cause]);
        await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
        await expect(page.getByRole("alert")).toHaveCSS("color", "rgb(255, 255, 255)");
        await expect(page.getByRole("alert")).toHaveCSS("background-color", "rgb(23, 18, 38)");
      }
    });
  }
}

test("with scripts turned off, the notice says so, and lies over the page", async ({ newDevice }) => {
  const page = await newDevice({ javaScriptEnabled: false });
  await page.goto("/");
  const notice = page.locator("noscript > p");
  expect(await notice.textContent()).toBe(wordsOf("en").unsupported.no_script);
  expect(await notice.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
});
