// The log, the replay, and the review.
import { Board } from "./support/board.js";
import { HOME_NETWORK, PHONE } from "./support/browser.js";
import { expect, hydrated, test, visit } from "./support/fixtures.js";
import { firstVisit } from "./support/offline.js";
import { positionOf, sample, stepsOf } from "./support/records.js";
import { LANGUAGES } from "./support/words.js";

test("the log has every draw", async ({ page }) => {
  const record = sample("whole-game");
  const board = await new Board(page).open(record);
  await board.press("Menu");
  await board.press("What happened");
  await expect(board.sheet.getByText(/^Pink draws/)).toHaveCount(positionOf(record).round);
});

test("a replay is stepped and scrubbed, links to a moment, and plays on from it", async ({ page }) => {
  const record = sample("whole-game");
  const board = await new Board(page).open(record);
  await visit(page, `/g/${board.id}/replay`);
  await board.press("Step forward");
  await expect(page.locator("[data-headline]")).toHaveText("The pink gnome gives 1 blue to the lutin.");
  await board.press("Step back");
  await board.expectFiole("pink gnome", "blue");
  await page.getByRole("slider").fill("7");
  await expect(page).toHaveURL(/replay\?step=7$/);

  await visit(page, page.url());
  await board.expectFiole("pink lutin", "blue blue");
  await board.press("Play on from here");
  await board.press("Start");
  await board.arrive();
  expect(stepsOf(await board.record())).toEqual(stepsOf(record).slice(0, 7));
});

test("a phone's replay goes to the start, draws the bonus, and plays again from its end", async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  const record = sample("overflow-amid-bonus");
  const board = await new Board(page).open(record);
  const earned = stepsOf(record).findLastIndex((step) => step.includes("earns")) + 1;
  await visit(page, `/g/${board.id}/replay?step=${earned}`);
  await expect(page.locator("[data-bonus] .mana")).toHaveCount(3);
  await board.press("To the start");
  await expect(page.getByRole("slider")).toHaveValue("0");
  await board.press("To the end");
  await board.press("Play");
  await expect(board.button("Pause")).toBeVisible();
  expect(Number(await page.getByRole("slider").inputValue())).toBeLessThan(earned);
});

test("the review tells the race's story, and a better plan stays with its moment", async ({ page }) => {
  const board = await new Board(page).open(sample("whole-game"));
  await page.getByRole("link", { name: "Review" }).click();
  const review = page.locator(".side [data-review]");
  await expect(review.getByRole("img", { name: /^Chances of winning\. Pink: .*100%\. Brown: .* 0%$/ })).toBeVisible();
  await expect(review.locator("[data-luck]")).toContainText("The bag");
  await expect(review.getByRole("button", { name: /of round \d+ Pink’s chances went from \d+% to \d+%\.$/ })).toBeVisible();
  await expect(review.getByRole("heading", { name: /best turn/ })).toHaveCount(2);
  const mistakes = review.locator("[data-mistakes]").getByRole("button");
  await expect(mistakes).toHaveCount(6);
  await expect(mistakes.locator("[data-size]")).toHaveText(Array(6).fill(/^A (small slip|mistake|big mistake): about \d+ fewer wins in 100 races\.$/));

  const reason = await mistakes.first().locator("small").textContent();
  const expectPlan = () => expect(page.locator("[data-comparison]")).toContainText(new RegExp(`Played.*Better.*${reason}`));
  await mistakes.first().click();
  await expectPlan();
  await board.press("Step forward");
  await expect(page.locator("[data-comparison]")).toHaveCount(0);
  await board.press("Step back");
  await expectPlan();
  await expect(page).toHaveURL(new RegExp(`step=${await page.getByRole("slider").inputValue()}$`));
  await page.reload();
  await hydrated(page);
  await expectPlan();

  const better = await page.locator(".banner.better .chips").textContent();
  await board.press("Play on from here");
  await board.press("Start");
  await expect(page.locator("[data-advice] .chips")).toHaveText(better);
});

test("the review says which bot each team played like, with its accuracy", async ({ page }) => {
  const board = await new Board(page).open(sample("whole-game"));
  const review = await (await page.request.post("/api/review", { data: { id: board.id } })).json();
  await visit(page, `/g/${board.id}/replay`);
  const lines = review.teams.map(({ team, accuracy }) => new RegExp(`^${team} played like .+\\. Accuracy: ${accuracy} out of 100$`, "i"));
  await expect(page.locator(".side [data-played-like]")).toHaveText(lines);
});

test.describe("a record from a file", () => {
  test.use({ serviceWorkers: "allow" });

  /** @type {(page: import("@playwright/test").Page, site?: string) => Promise<void>} */
  async function openFile(page, site = "") {
    await visit(page, `${site}/open`);
    await page.locator("input[type=file]").setInputFiles({ name: "a.fairy", mimeType: "text/plain", buffer: Buffer.from(sample("whole-game")) });
  }

  test("is waited for with no alert, while a first visit sets the browser up", async ({ page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/site/*/offline.js", (route) => released.then(() => route.continue()));
    await page.clock.install();
    await openFile(page);
    const { words } = new Board(page);
    await expect(page.locator(".side")).toContainText(words.review.waiting);
    await page.clock.runFor(2000);
    await expect(page.locator(".side").getByRole("alert")).toHaveCount(0);

    // A wait with no end in sight is explained, and https is not blamed.
    await expect(async () => {
      await page.clock.runFor(30_000);
      await expect(page.locator(".side").getByRole("alert")).toHaveText(words.review.not_ready, { timeout: 500 });
    }).toPass();
    release();
    await expect(page.locator(".side [data-review]")).toBeVisible();
  });

  test("is reviewed by a browser that has no room to keep the site", async ({ page, context }) => {
    await firstVisit(page);
    await context.serviceWorkers()[0].evaluate(async () => {
      Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
      for (const name of await caches.keys()) await caches.delete(name);
    });
    await openFile(page);
    await expect(page.locator(".side [data-review]")).toBeVisible();
    await expect(page.locator("body")).not.toHaveAttribute("data-offline-ready");
  });

  test("is said to need https, over plain http", async ({ page, server }) => {
    await openFile(page, server.url.replace("127.0.0.1", HOME_NETWORK));
    await expect(page.locator(".side").getByRole("alert")).toContainText("https");
  });

  test("is reviewed in the browser, and outlives a reload and a change of language", async ({ page, context }) => {
    const [board, sent] = [new Board(page), []];
    context.on("request", (request) => request.postData()?.includes("fairy-race 1") && sent.push(new URL(request.url()).pathname));
    await openFile(page);
    await expect(page.locator(".side [data-mistakes] button")).toHaveCount(6);
    await expect(page.locator(".side [data-played-like]")).toHaveText([/^Pink played like/, /^Brown played like/]);
    expect(new Set(sent)).toEqual(new Set(["/device/review"]));

    await page.getByRole("slider").fill("40");
    await page.waitForFunction(() => history.state.startsWith("40 "));
    await board.press("Menu");
    await page.getByRole("combobox", { name: "Language" }).selectOption("fr");
    await expect(page.getByRole("slider", { name: "Moment de la partie" })).toHaveValue("40");
    await page.reload();
    await expect(page.getByRole("slider")).toHaveValue("40");
    await board.press("Menu");
    await page.getByRole("link", { name: "Ouvrir une partie" }).click();
    await expect(page.getByText("Choisir un fichier")).toBeVisible();
  });
});

for (const locale of LANGUAGES) {
  test(`each comparison fits a phone on its side, whole, in ${locale}`, async ({ newDevice }) => {
    const page = await newDevice({ ...PHONE, viewport: { width: 640, height: 320 }, locale });
    const board = await new Board(page).open(sample("whole-game"));
    const review = await (await page.request.post("/api/review", { data: { id: board.id } })).json();
    const turns = review.teams.flatMap((team) => [...team.mistakes, team.best]);
    await visit(page, `/g/${board.id}/replay`);
    const comparison = page.locator("[data-comparison]");
    for (const { at } of turns) {
      await page.getByRole("slider").fill(String(at));
      await expect(comparison).toBeVisible();
      expect(await comparison.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(1);
      for (const part of await comparison.locator("strong, li, p").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
      await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".actions > .main")).toBeInViewport({ ratio: 1 });
    }
  });
}
