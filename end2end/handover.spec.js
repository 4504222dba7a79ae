// A game's way from the server to the device and back, with the line cut at each stage.
import { Board } from "./support/board.js";
import { call, expect, hydrated, visit } from "./support/fixtures.js";
import { openPlayers } from "./support/friends.js";
import { holdNext } from "./support/network.js";
import { expectUploaded, firstVisit, keptInBrowser, offlineReady, playHint, stepsHere, test } from "./support/offline.js";
import { GIFT, SUPPLY, THEFT, sample, stepsOf } from "./support/records.js";

const SECOND = "pink lutin gives ogre red";
const played = (steps) => steps.slice(stepsOf(SUPPLY).length);
const cut = () => "request";

async function ready(page, record = SUPPLY) {
  const board = await new Board(page).open(record);
  await offlineReady(page);
  return [board, board.id];
}

/** Loses that part of the next request for `path`, and then the whole line. */
function cutAt(relay, path, part) {
  return new Promise((resolve) => {
    relay.loses = (asked) => {
      if (asked.endsWith("/live")) return "silence";
      if (asked !== path) return undefined;
      relay.loses = cut;
      resolve();
      return part;
    };
  });
}

for (const part of ["request", "reply"]) {
  test(`a step whose ${part} goes down with the line is played once, and its draws are made once`, async ({ page, relay }) => {
    const [board, id] = await ready(page, `${THEFT}pink passes\n`);
    const old = stepsOf(await board.record());
    cutAt(relay, "/api/play", part);
    await board.enter("brown passes");
    await board.rest();
    const steps = await stepsHere(board);
    expect(steps.slice(old.length).join("\n")).toMatch(/^brown passes(\n\w+ \w+ draws \w+){6}$/);
    await page.reload();
    await hydrated(page);

    relay.loses = () => undefined;
    await expectUploaded(board, id);
    expect(stepsOf(await board.record())).toEqual(steps);
  });

  for (const goesOn of [false, true]) {
    test(`an upload whose ${part} is lost makes one game${goesOn ? ", with the steps played since" : ""}`, async ({ page, relay }) => {
      const [board, id] = await ready(page);
      relay.loses = cut;
      await board.enter(GIFT);
      await board.rest();
      await cutAt(relay, "/api/upload", part);
      if (goesOn) await board.enter(SECOND);
      await board.rest();

      relay.loses = () => undefined;
      await expectUploaded(board, id);
      expect(played(stepsOf(await board.record()))).toEqual(goesOn ? [GIFT, SECOND] : [GIFT]);
      await board.press("Undo");
      await expect.poll(async () => played(stepsOf(await board.record()))).toEqual(goesOn ? [GIFT] : []);
    });
  }
}

test("a request that is lost by itself leaves the game on the server", async ({ page, relay }) => {
  const [board, id] = await ready(page);
  let losses = 0;
  relay.loses = (path) => (path === "/api/play" && losses++ < 5 ? "request" : undefined);
  await board.enter(GIFT);
  await board.expectStored(GIFT);
  expect(board.id).toBe(id);
});

test("a start whose reply goes down with the line makes one game", async ({ page, relay }) => {
  const board = new Board(page);
  await firstVisit(page);
  cutAt(relay, "/api/create", "reply");
  await board.press("Play against a bot");
  const { id } = await board.arrive();
  relay.loses = () => undefined;
  await expectUploaded(board, id);
});

test("steps made while the game is being uploaded follow it", async ({ page, context, relay, consoleErrors }) => {
  consoleErrors.allow(/409.*api\/play/);
  const [board, id] = await ready(page);
  relay.loses = cut;
  await board.enter(GIFT);
  await board.rest();
  const held = await holdNext(context, "**/api/upload");
  relay.loses = () => undefined;
  const upload = await held();
  await board.hand.carry(board.mana("pink lutin", "red"), board.card("pink ogre"));
  await board.hand.carry(board.mana("pink ogre", "blue"), board.card("pink gnome"));
  await page.goto("about:blank");
  await upload.continue();
  await visit(page, `/g/${id}`);
  await expect.poll(async () => played(stepsOf(await board.record()))).toEqual([GIFT, SECOND, "pink ogre gives gnome blue"]);
});

test("a TV follows a game through an outage, and its log tells of the hint", async ({ page, newDevice, relay, server }) => {
  const [board, id] = await ready(page, `${THEFT}pink passes\n`);
  const television = new Board(await newDevice({ baseURL: server.url, serviceWorkers: "block" }));
  await visit(television.page, `/g/${id}`);
  await page.evaluate(() => (navigator.storage.persist = async () => (window.hasAskedToPersist = true)));
  cutAt(relay, "/api/play", "reply");
  await board.enter("brown passes");
  await playHint(board);
  const steps = await stepsHere(board);
  expect(await page.evaluate("window.hasAskedToPersist")).toBe(true);

  relay.loses = () => undefined;
  await expectUploaded(board, id);
  await television.catchUp();
  expect(stepsOf(await television.record())).toEqual(steps);
  const log = async ({ page, words }) => {
    for (const name of [words.menu.title, words.menu.log]) await page.getByRole("button", { name, exact: true }).click();
    return page.locator("dialog[open] .entries").innerText();
  };
  await television.rest();
  const followed = await log(television);
  expect(followed).toMatch(/Brown asks for a hint/);
  await visit(television.page, `/g/${id}`);
  expect(await log(television)).toBe(followed);
  await television.page.keyboard.press("Escape");
  await openPlayers(television);
  await expect(television.sheet).toContainText("Some draws of this game were not the server’s");
});

test("where someone has played on elsewhere, the device's steps become a game of their own, and the page says so", async ({ page, newDevice, relay, server }) => {
  const [board, id] = await ready(page);
  const { link } = await call(page, "seat-link", { id });
  relay.loses = cut;
  await board.enter(GIFT);
  await board.rest();
  const phone = await newDevice({ baseURL: server.url });
  const { version } = await call(phone, "claim", { id, key: link.split("=")[1] });
  await call(phone, "play", { id, version, step: SECOND });

  relay.loses = () => undefined;
  await expect(page.locator("[data-fork]")).toContainText("What you played offline is now a game of its own.");
  expect([board.id, played(stepsOf(await board.record()))]).toEqual([id, [SECOND]]);
  await page.getByRole("link", { name: "Open it" }).click();
  await page.waitForURL((url) => !url.pathname.includes(id));
  await expectUploaded(await board.arrive(), board.id);
  expect(played(stepsOf(await board.record()))).toEqual([GIFT]);
});

test("a game that is deleted with no network is never uploaded, and goes from the server too", async ({ page, relay }) => {
  const board = await new Board(page, { names: ["Zoé"] }).open(SUPPLY);
  const { id } = board;
  await offlineReady(page);
  relay.loses = cut;
  await board.enter(GIFT);
  await board.rest();
  await visit(page, "/");
  for (const name of ["Delete this game", "Delete"]) await board.press(name);
  await expect(page.getByText("Deleted here. Any copy on the server goes")).toBeVisible();
  expect(await keptInBrowser(page)).not.toContain("Zoé");

  relay.loses = () => undefined;
  await expect.poll(async () => (await page.request.get(`/api/game?id=${id}`)).status()).toBe(404);
  expect(relay.paths).not.toContain("/api/upload");
});

test("a portal's page is never cached, shown in place of a game or taken for an answer", async ({ page, relay }) => {
  let asked = 0;
  relay.isPortal = (path) => (path.startsWith("/offline/") || path.endsWith("referee.wasm")) && ++asked > 0;
  await page.addInitScript(() => addEventListener("device-news", () => document.body.setAttribute("data-worker-replied", "")));
  await visit(page, "/");
  await expect.poll(() => asked).toBeGreaterThan(1);
  await page.locator("body[data-worker-replied]").waitFor({ state: "attached" });
  await expect(page.locator("body")).not.toHaveAttribute("data-offline-ready");

  relay.isPortal = () => false;
  const [board, id] = await ready(page);
  const cached = await page.evaluate(async () => Promise.all((await (await caches.open((await caches.keys())[0])).matchAll()).map((file) => file.text())));
  expect(cached.filter((text) => text.includes("<h1>Sign in"))).toEqual([]);
  relay.isPortal = () => true;
  relay.loses = (path) => (path.endsWith("/live") ? "request" : undefined);
  await board.enter(GIFT);
  await board.rest();
  await visit(page, `/g/${id}`);
  await board.expectFiole("pink lutin", "red blue yellow");
  [relay.isPortal, relay.loses] = [() => false, () => undefined];
  await expectUploaded(board, id);
});

test("a tab whose socket outlives the cut follows the game all the same", async ({ page, context, relay }) => {
  const [board, id] = await ready(page);
  const other = new Board(await context.newPage());
  await visit(other.page, page.url());
  await offlineReady(other.page);
  relay.loses = (path) => (path.endsWith("/live") ? undefined : "request");
  await board.enter(GIFT);
  await other.expectFiole("pink lutin", "red blue yellow");
  relay.loses = () => undefined;
  await expectUploaded(other, id);
});

test("a game does not go on here once a seat has moved to another device", async ({ page, newDevice, relay }) => {
  const [, id] = await ready(page);
  await page.goto("about:blank");
  const { link } = await call(page, "seat-link", { id, team: "brown" });
  await call(await newDevice(), "claim", { id, key: link.split("=")[1] });
  const told = page.waitForResponse("**/device/copy");
  await visit(page, `/g/${id}`);
  await told;
  relay.loses = cut;
  await page.reload();
  await expect(page.getByText("This needs the network")).toBeVisible();
});

test("a rematch that is asked for twice is one game, and the one that the server then knows", async ({ page, relay }) => {
  const [board, id] = await ready(page, sample("whole-game"));
  relay.loses = cut;
  const rematch = async () => {
    await visit(page, `/g/${id}`);
    await board.press("Rematch");
    await page.waitForURL((url) => !url.pathname.includes(id));
    return board.id;
  };
  const next = await rematch();
  expect(await rematch()).toBe(next);
  relay.loses = () => undefined;
  await expect.poll(async () => (await (await page.request.get(`/api/game?id=${id}`)).json()).rematch).toBe(next);
  expect([(await call(page, "rematch", { id })).id, (await call(page, "games", {})).length]).toEqual([next, 2]);
});

test("a line that is connected but silent counts as offline", async ({ page, relay }) => {
  const [board] = await ready(page);
  relay.loses = () => "silence";
  await board.enter(GIFT);
  await expect(page.getByText("No network: the game goes on")).toBeVisible();
  await board.rest();
  expect(played(await stepsHere(board))).toEqual([GIFT]);
  await visit(page, "/learn");
  await expect(page.getByRole("heading", { level: 2 }).first()).toContainText("Pay for a corridor");
});

test("an upload that is refused stays on the device, is listed, and can be saved", async ({ page, relay }) => {
  const [board, id] = await ready(page);
  relay.loses = cut;
  await board.enter(GIFT);
  await board.rest();
  relay.own["/api/upload"] = [429, "application/json", '{"code":"too_many_games","message":""}'];
  relay.loses = () => undefined;
  await expect(page.getByText("The game stays on this device. That is a lot of new games!")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save" }).click()]);
  expect(played(stepsOf((await (await download.createReadStream()).toArray()).join("")))).toEqual([GIFT]);

  await visit(page, "/");
  await page.locator(".games a").click();
  await (await board.arrive()).expectFiole("pink lutin", "red blue yellow");
  relay.own = {};
  await expectUploaded(board, id);
});
