// A game's way from the server to the device and back, with the line cut at each stage.
import { Board } from "./support/board.js";
import { call, expect, hydrated, visit } from "./support/fixtures.js";
import { holdNext } from "./support/network.js";
import { expectUploaded, firstVisit, offlineReady, stepsHere, test } from "./support/offline.js";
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
    const left = stepsOf(await (await page.request.get(`/g/${id}/record`)).text());
    expect(left.length, "the old game has only what the server drew itself").toBe(part === "reply" ? steps.length : old.length);
  });

  for (const goesOn of [false, true]) {
    test(`an upload whose ${part} is lost makes one game${goesOn ? ", with the steps played since" : ""}`, async ({ page, relay }) => {
      const [board, id] = await ready(page);
      relay.loses = cut;
      await board.enter(GIFT);
      await board.rest();
      await cutAt(relay, "/api/create", part);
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

test("steps made while the game is leaving follow it", async ({ page, context, relay, consoleErrors }) => {
  consoleErrors.allow(/409.*api\/play/);
  const [board, id] = await ready(page);
  relay.loses = cut;
  await board.enter(GIFT);
  await board.rest();
  const held = await holdNext(context, "**/api/create");
  relay.loses = () => undefined;
  const upload = await held();
  await board.hand.carry(board.mana("pink lutin", "red"), board.card("pink ogre"));
  await board.hand.carry(board.mana("pink ogre", "blue"), board.card("pink gnome"));
  await page.goto("about:blank");
  await upload.continue();
  await expect.poll(async () => (await call(page, "games", {}))[0].id).not.toBe(id);
  await visit(page, `/g/${id}`);
  await expect.poll(async () => played(stepsOf(await board.record()))).toEqual([GIFT, SECOND, "pink ogre gives gnome blue"]);
});

test("a question under the game's old id gets the server's answer, even an empty one", async ({ page, relay }) => {
  const [board, id] = await ready(page);
  relay.loses = cut;
  await board.enter(GIFT);
  await board.rest();
  relay.loses = () => undefined;
  await expectUploaded(board, id);

  const answered = await page.evaluate(async (body) => {
    const response = await fetch("/device/api/caution", { method: "POST", body });
    return [response.status, await response.json()];
  }, JSON.stringify({ id, team: "brown" }));
  expect(answered).toEqual([200, null]);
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

test("a rematch that is asked for twice is one game", async ({ page, relay }) => {
  const [board, id] = await ready(page, sample("whole-game"));
  relay.loses = cut;
  const rematch = async () => {
    await visit(page, `/g/${id}`);
    await board.press("Rematch");
    await page.waitForURL((url) => !url.pathname.includes(id));
    return board.id;
  };
  expect(await rematch()).toBe(await rematch());
});

test("a line that is connected but silent counts as offline", async ({ page, relay }) => {
  const [board] = await ready(page);
  relay.loses = () => "silence";
  await board.enter(GIFT);
  await expect(page.getByText("No network: the game goes on")).toBeVisible();
  await board.rest();
  expect(played(await stepsHere(board))).toEqual([GIFT]);
  await visit(page, "/learn");
  await expect(page.getByRole("heading", { level: 2 }).first()).toContainText("1/");
});

test("an upload that is refused stays on the device, is listed, and can be saved", async ({ page, relay }) => {
  const [board, id] = await ready(page);
  relay.loses = cut;
  await board.enter(GIFT);
  await board.rest();
  relay.own["/api/create"] = [429, "application/json", '{"code":"too_many_games","message":""}'];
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
