// The adventure: its map, a stage from its lesson to its stars, help, looks, and no network.
import { LESSONS, earn, lose, openStage, raceAgain, win } from "./support/adventure.js";
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { call, expect, hydrated, test, visit } from "./support/fixtures.js";
import { taps } from "./support/hands.js";
import { expectUploaded, finishHere, firstVisit, test as withWorker } from "./support/offline.js";
import { finish, nextTurn } from "./support/race.js";
import { SUPPLY } from "./support/records.js";
import { LANGUAGES, wordsOf } from "./support/words.js";

const stage = (page, number) => page.locator(`[data-stage="${number}"]`);

/** Asks for a hint at the player's next choice. */
async function askHint(board) {
  const { id, version } = (await nextTurn([board])).view;
  await call(board.page, "hint", { id, version });
}

test("gold leads a newcomer through the first lesson and its race, and a win by hints earns one star", async ({ newDevice }) => {
  const page = await newDevice({ ...PHONE, serviceWorkers: "allow", reducedMotion: "no-preference" });
  const board = new Board(page, { hand: taps });
  await visit(page, "/");
  await expect(page.locator("main .main")).toHaveText("Start the adventure Learn as you play");
  await page.locator("main .main").tap();
  await page.waitForURL("/adventure");
  await expect(page.locator("[data-stage]:enabled")).toHaveCount(1);
  await expect(page.locator("[data-stage][data-stars='0']")).toHaveCount(21);
  await board.gold.tap();
  await page.waitForURL("/learn?lesson=1");
  await hydrated(page);
  for (const step of LESSONS.pay) await board.enter(`pink ${step}`);
  await board.press("Now race!");
  await board.arrive();
  await expect(page.locator("[data-line]")).toHaveText(/^Pip: ?Hello, I’m Pip!/);
  await expect(page.locator(".floor use[href='#wood-room-start']")).toBeVisible();
  expect(await board.record()).toContain("dungeon: red blue yellow\nrules: no-theft\n");

  await win(board, () => askHint(board));
  await expect(page.getByRole("img", { name: "Stars: 1 of 3" })).toBeVisible();
  await expect(page.getByText("The other two stars are for a win with no hint.")).toBeVisible();
  await expect(page.locator(".ending [data-line]")).toContainText(board.words.rival.pip_your_win);
  await board.press("Next stage");
  await page.waitForURL("/learn?lesson=2");
  await visit(page, "/");
  await page.getByRole("link", { name: "Go on Stage 2: The Picnic" }).tap();
  await expect(stage(page, 1)).toHaveAttribute("data-stars", "1");
  await expect(page.locator("[data-stage]:enabled")).toHaveCount(2);
});

test("a stage under way is resumed from the home page and the map, and reviewed in its land", async ({ page }) => {
  await earn(page, Array(8).fill(1));
  const board = await openStage(new Board(page), 9);
  const { id } = board;
  await visit(page, "/");
  await expect(page.getByRole("link", { name: /^Go on Stage 9/ })).toHaveAttribute("href", `/g/${id}`);
  await visit(page, "/adventure");
  await expect(stage(page, 9)).toBeInViewport();
  await stage(page, 9).click();
  expect((await board.arrive()).id).toBe(id);
  await board.press("Menu");
  const listed = page.waitForResponse("**/api/games");
  await page.getByRole("link", { name: "This stage’s lesson" }).click();
  await (await listed).finished();
  await board.press("Skip this lesson");
  expect((await board.arrive()).id).toBe(id);
  await lose(board);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator("[data-review]:visible")).toBeVisible();
  await expect(page.locator("main")).toHaveAttribute("data-land", "caves");
});

test("D presses the map's gold button", async ({ page }) => {
  await visit(page, "/adventure");
  await new Board(page).rest();
  await page.keyboard.press("d");
  await expect(page).toHaveURL("/learn?lesson=1");
});

test("a head start is offered after two losses, and not after one", async ({ page }) => {
  const board = await openStage(new Board(page), 1);
  const help = board.button("Try with a head start");
  await lose(board);
  await expect(page.locator("[data-result]")).toHaveText("Pip wins!");
  await expect(help).toBeHidden();
  await raceAgain(board, "Try again");
  await lose(board);
  await raceAgain(board, "Try with a head start");
  const { stage: number, start } = await board.view();
  expect([number, start]).toEqual([1, expect.stringContaining("start pink gnome: 2")]);
  await lose(board);
  await visit(page, "/adventure");
  await expect(help).toBeVisible();
  await expect(stage(page, 2)).toBeDisabled();
});

test("a race in which a seat has changed hands earns nothing, and says why", async ({ page }) => {
  const board = await openStage(new Board(page), 7);
  await call(page, "free", { id: board.id, team: "brown", bot: "adept" });
  await expect(page.locator("[data-line]")).toHaveCount(0);
  await lose(board);
  await expect(page.getByText(board.words.adventure.not_yours)).toBeVisible();
});

test("a win whose page was closed too soon is collected by the map", async ({ page }) => {
  const board = new Board(page);
  await page.route("**/api/progress", () => {});
  do await openStage(board, 1);
  while ((await finish([board], 0)).winner !== "pink");
  await page.goto("/privacy");
  await page.unroute("**/api/progress");
  await visit(page, "/adventure");
  await expect(stage(page, 2)).toBeEnabled();
});

test("a star opens a look, which one's own runners alone wear, in any game, until “Forget me”", async ({ page }) => {
  await earn(page, [0, 2]);
  const board = await openStage(new Board(page), 1);
  await win(board);
  await expect(page.getByText("New look: Glasses!")).toBeVisible();
  await board.press("Wear it");
  const wearers = page.locator("[data-runner]:has(use[href*='looks.svg#glasses'])");
  await board.open(SUPPLY, { brown: "adept" });
  await expect.poll(() => wearers.evaluateAll((all) => all.map((one) => one.dataset.team))).toEqual(["pink", "pink", "pink"]);
  await board.open(SUPPLY);
  await expect(wearers).toHaveCount(0);

  await visit(page, "/adventure");
  await board.press("Looks");
  await expect(board.button("Glasses")).toHaveAttribute("aria-pressed", "true");
  await expect(board.button("Flowers 10 stars")).toBeDisabled();
  await visit(page, "/me");
  for (const name of ["Forget me", "Erase it all"]) await board.press(name);
  await expect(page.getByText("Done: this site has forgotten you.")).toBeVisible();
  await expect(page.locator("main .main")).toContainText("Start the adventure");
  await board.open(SUPPLY, { brown: "adept" });
  await expect(wearers).toHaveCount(0);
});

test("someone who watches a stage sees its land and the usual podium, and earns nothing", async ({ page, newDevice }) => {
  const board = await openStage(new Board(page), 1);
  const tv = await newDevice();
  await visit(tv, page.url());
  await expect(tv.locator("main")).toHaveAttribute("data-land", "wood");
  await lose(board);
  await expect(tv.locator(".podium")).toBeVisible();
  await expect(tv.locator(".stars")).toHaveCount(0);
});

for (const language of LANGUAGES) {
  test(`every line of every rival fits its bubble on a small phone, in ${language}`, async ({ page }) => {
    const { rival, stage: stages } = wordsOf(language);
    const lines = [...Object.values(rival), ...Object.entries(stages).flatMap(([key, text]) => (key.endsWith("_hello") ? [text] : []))];
    const spilling = (speech, all) => all.filter((line) => {
      speech.querySelector(".saying").textContent = line;
      return speech.querySelector(".saying").offsetHeight > speech.offsetHeight + 4;
    });
    for (const number of [1, 18]) {
      await openStage(new Board(page), number);
      for (const [width, height] of [[320, 520], [360, 512], [640, 320], [390, 664], [1024, 690]]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => document.fonts.ready);
        expect.soft(await page.locator(".speech").evaluate(spilling, lines), `stage ${number} at ${width}`).toEqual([]);
      }
    }
  });
}

test("an ordinary game's page fetches nothing of the adventure", async ({ page }) => {
  const fetched = [];
  page.on("response", (response) => fetched.push(response.url()));
  await new Board(page).open(SUPPLY, { brown: "adept" });
  expect(fetched.filter((url) => /site\.css|looks|wood|caves|sky|split.*\.wasm/.test(url.replace(/\/(g|site)\/\w+/, "")))).toEqual([]);
  expect(await page.content()).not.toMatch(/wood-room|rival-apprentice|Firefly|acorn/);
});

withWorker("with no network a stage is opened, raced and counted, and the server then has it", async ({ page, server }) => {
  await firstVisit(page);
  await server.kill();
  const board = new Board(page);
  await visit(page, "/adventure");
  await stage(page, 1).click();
  await board.press("Skip this lesson");
  const { id } = await board.arrive();
  await expect(page.locator("main")).toHaveAttribute("data-land", "wood");
  await finishHere(board);
  await expect(page.locator("[data-skill]")).toBeAttached();
  const stars = String(await page.locator(".stars .earned").count());
  expect(stars !== "0").toBe((await page.locator("[data-result]").textContent()) === "You win!");
  await visit(page, "/adventure");
  await expect(stage(page, 1)).toHaveAttribute("data-stars", stars);
  await visit(page, `/g/${id}`);
  await server.start();
  await expectUploaded(board, id);
  expect((await board.view()).stage).toBe(1);
});
