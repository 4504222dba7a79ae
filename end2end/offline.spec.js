// After one visit, with the server really stopped.
import { Board } from "./support/board.js";
import { HOME_NETWORK } from "./support/browser.js";
import { createGame, expect, hydrated, visit } from "./support/fixtures.js";
import { twoFriends } from "./support/friends.js";
import { expectUploaded, finishHere, firstVisit, offlineReady, playHint, stepsHere, test } from "./support/offline.js";
import { GIFT, SHORT, SUPPLY, sample, stepsOf } from "./support/records.js";
import { LANGUAGES, wordsOf } from "./support/words.js";

test("a whole game against a bot, with a reload and its review, ends as the same record on the server", async ({ page, server }) => {
  await firstVisit(page);
  await expect(page.getByText("Ready to play with no network.")).toBeVisible();
  await server.kill();

  const board = new Board(page);
  await visit(page, `/?dungeon=${SHORT.replaceAll(" ", "-")}`);
  await expect(page.getByText("No network. You can play everything but games by link.")).toBeVisible();
  await board.level.selectOption("Archmage");
  await board.press("Play against a bot");
  const { id } = await board.arrive();
  await expect(page.getByText("No network: the game goes on, on this device.")).toBeVisible();
  await playHint(board);
  const beforeReload = await stepsHere(board);
  await page.reload();
  await hydrated(page);
  expect(await stepsHere(board)).toEqual(beforeReload);
  await playHint(board);
  await finishHere(board);
  const [steps, tally] = [await stepsHere(board), page.locator("[data-record]")];
  await expect(tally).toContainText(/1 won \(1 with hints\), 0 lost|0 won, 1 lost/);
  const score = await tally.textContent();

  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator("[data-review]:visible")).toBeVisible();
  await visit(page, `/g/${id}`);
  await server.start();
  await expectUploaded(board, id);
  expect(stepsOf(await board.record())).toEqual(steps);
  await visit(page, `/g/${id}`);
  await expect(tally).toHaveText(score);
});

test("lessons, puzzles, the editor, the rules and a file all open, in both languages", async ({ page, server }) => {
  const manas = () => page.locator("[data-fiole] [data-mana]").evaluateAll((all) => all.map((one) => one.ariaLabel));
  await visit(page, "/puzzle/hard-7");
  const puzzle = await manas();
  await offlineReady(page);
  await server.kill();

  await visit(page, "/puzzle/hard-7");
  expect(await manas()).toEqual(puzzle);
  await visit(page, "/puzzle");
  await expect(page).toHaveURL(/puzzle\/\d{4}-\d\d-\d\d$/);
  await visit(page, "/learn?lesson=6");
  await expect(page.getByRole("heading", { name: "Steal a mana" })).toBeVisible();
  await expect(page).toHaveTitle("Learn to play · Fairy Race");
  await visit(page, "/dungeon?dungeon=red-blue-green");
  await expect(page.locator(".length")).toContainText(/3 corridors.*\d+ rounds/);
  await visit(page, "/open");
  await page.locator("input[type=file]").setInputFiles({ name: "a.fairy", mimeType: "text/plain", buffer: Buffer.from(sample("whole-game")) });
  await expect(page.getByRole("slider")).toBeVisible();
  await visit(page, "/rules");
  for (const language of LANGUAGES) {
    const { menu, home } = wordsOf(language);
    await page.locator("select[data-language]").selectOption(language);
    await expect(page).toHaveTitle(`${menu.rules} · Fairy Race`);
    await visit(page, "/");
    await expect(page.getByText(home.offline)).toBeVisible();
    await visit(page, "/rules");
  }
});

test("this browser's games are listed and go on, and no cached file holds a name or an id", async ({ page, server }) => {
  const record = SUPPLY.replace(/^teams: .*\n/m, "$&name pink: Zo$$&é</script>\n");
  const { id } = await createGame(page, { pink: "here", brown: "adept" }, { record });
  await firstVisit(page);
  await server.kill();

  const board = new Board(page);
  await visit(page, "/");
  await page.getByRole("link", { name: "Zo$&é</script>" }).click();
  await board.arrive();
  await board.enter("pink passes");
  await expect.poll(() => stepsHere(board)).toContain("brown passes");
  const cached = await page.evaluate(async () => {
    const files = await (await caches.open((await caches.keys())[0])).matchAll();
    return Promise.all(files.map((file) => file.text()));
  });
  expect(cached.length).toBeGreaterThan(20);
  expect(cached.filter((text) => text.includes(id) || text.includes("Zo$&é"))).toEqual([]);

  await visit(page, "/");
  await server.start();
  await expect(page.locator("[data-offline]")).toBeHidden();
  await page.reload();
  await expect(page.locator(".games a")).toHaveCount(1);
  await expect(page.locator(".games a")).toHaveAttribute("href", `/g/${id}`);
});

test("a game whose copy was lost on the way is copied at the next page", async ({ page, relay, server }) => {
  const { id } = await createGame(page, { pink: "here", brown: "adept" }, { record: SUPPLY });
  relay.loses = (path) => (path === "/api/game" ? "request" : undefined);
  await firstVisit(page);
  relay.loses = () => undefined;
  await visit(page, "/learn");
  await offlineReady(page);
  await server.kill();
  await visit(page, "/");
  await expect(page.locator(".games a")).toHaveAttribute("href", `/g/${id}`);
});

test("a game by link says that it needs the network, and keeps its unsent step", async ({ page, newDevice, server, consoleErrors }) => {
  consoleErrors.allow(/503.*device\/api\/create/);
  const [pink, brown] = await twoFriends(page, await newDevice({ serviceWorkers: "block" }), SUPPLY);
  const { id } = pink;
  await offlineReady(page);
  await server.kill();
  await pink.enter(GIFT);
  await expect(page.getByText("1 move is not sent yet.")).toBeVisible();

  await visit(page, "/");
  await pink.press("Play with friends");
  await pink.press("Start");
  await expect(page.getByRole("alert").getByText("This needs the network")).toBeVisible();
  await visit(page, `/g/${id}`);
  await expect(page.getByRole("heading", { name: "Waiting for the network" })).toBeVisible();
  await server.start();
  await brown.expectFiole("pink lutin", "red blue yellow");
  expect(pink.id).toBe(id);
});

test("two tabs on one game agree, on the device and once it has left", async ({ page, context, server }) => {
  const one = await new Board(page).open(SUPPLY);
  const [other, { id }] = [new Board(await context.newPage()), one];
  await visit(other.page, page.url());
  await Promise.all([page, other.page].map(offlineReady));
  await server.kill();

  await one.enter(GIFT);
  await other.expectFiole("pink lutin", "red blue yellow");
  await other.press("Undo");
  await one.expectFiole("pink lutin", "red yellow");
  await server.start();
  for (const board of [one, other]) await expectUploaded(board, id);
  await other.enter(GIFT);
  await one.expectFiole("pink lutin", "red blue yellow");
});

test("with storage full, the page says so, play goes on, and the game can be saved", async ({ page, context, server }) => {
  const board = await new Board(page).open(SUPPLY, { brown: "adept" });
  const { id } = board;
  await offlineReady(page);
  await server.kill();
  const devtools = await context.newCDPSession(page);
  await context.serviceWorkers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });

  await board.enter("pink passes");
  await expect(page.getByText("This device cannot store the game.")).toBeVisible();
  await playHint(board);
  const steps = await stepsHere(board);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save" }).click()]);
  expect(download.suggestedFilename()).toMatch(/^fairy-race-\w{6}\.fairy$/);

  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await expect(page.getByText("This device cannot store the game.")).toBeHidden();
  expect(await stepsHere(board), "the page gives the game to the next worker").toEqual(steps);
  await server.start();
  await expectUploaded(board, id);
});

test("over plain http the game works, and promises nothing", async ({ page, server }) => {
  const board = new Board(page);
  await visit(page, server.url.replace("127.0.0.1", HOME_NETWORK));
  await page.waitForLoadState("networkidle");
  await expect(page.getByText("Ready to play with no network.")).toBeHidden();
  await board.press("Play against a bot");
  await playHint(await board.arrive());
  await expect(page.locator("body")).not.toHaveAttribute("data-offline-ready");
});

test("in an iPhone's home-screen app, a record is saved through the share sheet", async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true, canShare: () => true, share: async ({ files }) => (window.shared = files[0]) }));
  const board = await new Board(page).open(SUPPLY);
  await offlineReady(page);
  await board.press("Menu");
  await page.getByRole("link", { name: "Download the game" }).click();
  await expect.poll(() => page.evaluate(() => window.shared?.name)).toMatch(/\.fairy$/);
  expect(await page.evaluate(() => window.shared.text())).toBe(await board.record());
  await expect(board.root).toBeVisible();
});
