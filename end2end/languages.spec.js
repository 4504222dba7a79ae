// Each language is whole, and each player has their own.
import { Board } from "./support/board.js";
import { call, expect, hydrated, test, visit } from "./support/fixtures.js";
import { SUPPLY } from "./support/records.js";
import { LANGUAGES, LOCALES, wordsOf } from "./support/words.js";

/** Every wording in a language's file, or in a part of it. */
const wordings = (texts) => (typeof texts === "string" ? [texts] : Object.values(texts).flatMap(wordings));

test("the language follows the browser, and a choice of any other is remembered", async ({ newDevice }) => {
  const page = await newDevice({ locale: "es-MX" });
  await visit(page, "/");
  let spoken = "es";
  for (const language of LANGUAGES) {
    await expect(page.locator("html")).toHaveAttribute("lang", spoken);
    await page.getByRole("combobox", { name: wordsOf(spoken).site.choose_language }).selectOption({ label: wordsOf(language).site.language_name });
    await expect(page.getByRole("button", { name: wordsOf(language).home.bot })).toBeVisible();
    await hydrated(page);
    spoken = language;
  }
  await new Board(page).open(SUPPLY);
  await expect(page.locator("html")).toHaveAttribute("lang", spoken);
});

test("by keyboard, an arrow opens the list of languages, and chooses none", async ({ page }) => {
  await visit(page, "/rules");
  const list = page.getByRole("combobox", { name: "Language" });
  await list.press("ArrowDown");
  await expect(page.locator("select:open")).toHaveCount(1);
  await expect(list).toHaveValue("en");
});

test("two players at one table each read a gift in their own language, and are sent no other", async ({ newDevice }) => {
  const pink = await new Board(await newDevice({ locale: "de-AT" }), { language: "de" }).open(SUPPLY, { brown: "invite" });
  const brown = new Board(await newDevice({ locale: "es-AR" }), { language: "es" });
  await call(brown.page, "join", { id: pink.id, team: "brown" });
  await visit(brown.page, `/g/${pink.id}`);
  await expect(pink.sheet).toBeHidden();
  await pink.enter("pink gnome gives ogre red blue");
  await expect(pink.events).toContainText("Der rosa Gnom schenkt dem Oger ein Rot und ein Blau.");
  await expect(brown.events).toContainText("El gnomo rosa le da 1 rojo y 1 azul al ogro.");
  const sent = await pink.page.content();
  expect(LANGUAGES.filter((language) => sent.includes(wordsOf(language).board.goal))).toEqual(["de"]);
});

for (const language of LANGUAGES) {
  test(`the browser's plurals and lists are the server's, in ${language}`, async ({ newDevice }) => {
    const page = await newDevice({ locale: LOCALES[language] });
    await new Board(page, { language }).open(SUPPLY);
    const served = await (await page.request.get(page.url(), { headers: { "accept-language": language } })).text();
    // The server wrote the bag's label, a list of counted manas. The browser writes the same when the bag is tapped.
    const label = await page.locator("[data-bag]").getAttribute("aria-label");
    expect(served).toContain(label);
    await page.locator("[data-bag]").click();
    await expect(page.locator("[data-prompt]")).toContainText(label);
  });
}

test("the typeface has every letter of every language", async ({ page }) => {
  await visit(page, "/rules");
  const written = LANGUAGES.flatMap((language) => wordings(wordsOf(language))).join("");
  const letters = [...new Set(written + written.toUpperCase())].join("");
  const devtools = await page.context().newCDPSession(page);
  const typefacesOf = async (text) => {
    await page.locator("h1").evaluate(async (heading, text) => {
      heading.textContent = text;
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
    }, text);
    for (const domain of ["DOM", "CSS"]) await devtools.send(`${domain}.enable`);
    const { root } = await devtools.send("DOM.getDocument");
    const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1" });
    const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
    return fonts.map((font) => (font.isCustomFont ? "ours" : "the system's")).sort();
  };
  expect(await typefacesOf(letters)).toEqual(["ours"]);
  expect(await typefacesOf("aЖ"), "a letter that it lacks is seen").toEqual(["ours", "the system's"]);
});
