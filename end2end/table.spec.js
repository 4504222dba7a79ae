// Inviting friends, and who sits where.
import { Board } from "./support/board.js";
import { HOME_NETWORK } from "./support/browser.js";
import { Club } from "./support/club.js";
import { call, createGame, expect, hydrated, test, visit } from "./support/fixtures.js";
import { join, twoFriends } from "./support/friends.js";
import { holdBack, holdNext } from "./support/network.js";
import { SUPPLY, sample } from "./support/records.js";

async function invite(page, home = "/") {
  const board = new Board(page);
  await visit(page, home);
  await board.press("Play with friends");
  await board.press("Start");
  return board.arrive();
}

test("on localhost, the waiting room says how to open the game to the network, and gives no link", async ({ page }) => {
  const board = await invite(page);
  await expect(board.sheet).toContainText("fairy-race serve --addr 0.0.0.0:");
  await expect(page.locator("[data-link]")).toHaveCount(0);
});

test("a code or a link in full-width letters leads to its game or its tournament", async ({ page }) => {
  const wide = (text) => text.replace(/[!-~]/g, (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0));
  const game = await createGame(page, { pink: "here", brown: "invite" });
  const club = await Club.open(page);
  const tournament = await club.read();
  for (const [code, goal] of [[game.code, `/g/${game.id}`], [tournament.code, club.path]]) {
    const typed = [wide(code.toLowerCase()), `${wide(code.slice(0, 4))}ー${wide(code.slice(4))}\u3000`, wide(`play.test/J/${code}`), wide(`play.test${goal}`)];
    const linked = [`/j/${wide(code)}`, `/${wide(`j/${code}`)}`];
    for (const address of [...linked, ...typed.map((text) => `/j?code=${text}`)]) {
      const answer = await page.request.get(encodeURI(address), { maxRedirects: 0 });
      expect(answer.headers().location, address).toBe(goal);
    }
    await expect(await page.request.get(encodeURI(`/${wide(goal.slice(1))}`))).toBeOK();
  }
  await visit(page, "/");
  await page.getByRole("textbox").fill(wide(game.code));
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`/g/${game.id}`);
});

test("over plain http a friend joins by the link, and nothing claims to have copied it", async ({ page, newDevice, server }) => {
  const site = server.url.replace("127.0.0.1", HOME_NETWORK);
  const pink = await invite(page, site);
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  const link = page.locator("[data-link]");
  await expect(link).toHaveText(`${site}/g/${pink.id}`);
  await pink.press("Copy the link");
  await expect(pink.sheet).toContainText("Select the link, and copy it.");
  await expect(pink.sheet).not.toContainText("Copied");
  await link.click({ clickCount: 3 });
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe(page.url());

  const brown = new Board(await newDevice());
  await visit(brown.page, page.url());
  await brown.page.getByLabel("Name").fill("Léa");
  await brown.press("Join as Brown");
  await expect(pink.sheet).toBeHidden();
  await pink.enter("pink passes");
  await expect(brown.prompt).toContainText("Your turn");
  await expect(pink.prompt).toHaveText("Waiting for Léa…");
});

test.describe("with a public address", () => {
  test.use({ serverEnv: { FAIRY_RACE_PUBLIC_URL: "http://play.test" }, permissions: ["clipboard-read", "clipboard-write"] });

  test("the link can be copied, shared and scanned", async ({ page }) => {
    await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
    const board = await invite(page);
    const link = `http://play.test/g/${board.id}`;
    await board.press("Copy the link");
    await expect(board.sheet).toContainText("Copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    await board.press("Share");
    await expect.poll(() => page.evaluate(() => window.shared)).toBe(link);
    await expect(page.getByRole("img", { name: "The link as a QR code" })).not.toHaveJSProperty("naturalWidth", 0);
  });
});

test("of two who want the last seat, one gets it, and the other is told and watches", async ({ page, newDevice, consoleErrors }) => {
  consoleErrors.allow(/409.*api\/join/);
  const { id } = await createGame(page, { pink: "here", brown: "invite" });
  const [late, quick] = [new Board(await newDevice()), await newDevice()];
  await visit(late.page, `/g/${id}`);
  const held = await holdNext(late.page, "**/api/join");
  await late.press("Join as Brown");
  await call(quick, "join", { id, team: "brown" });
  await (await held()).continue();
  await expect(late.page.getByRole("alert").getByText("Someone else has just taken that seat.", { exact: true })).toBeVisible();
  await late.press("Just watch");
  await expect(late.prompt).toContainText("You are watching");
});

test("two clicks on rematch make one game, with the rune moved on", async ({ page, newDevice }) => {
  const boards = await twoFriends(page, await newDevice(), sample("whole-game", 2));
  const old = boards[0].id;
  await boards[1].playOne();
  const releases = await Promise.all(boards.map((board) => holdBack(board.page, "**/api/rematch")));
  for (const board of boards) await board.press("Rematch");
  releases.forEach((release) => release());
  await Promise.all(boards.map((board) => board.page.waitForURL((url) => !url.pathname.includes(old))));
  expect(boards[0].id).toBe(boards[1].id);
  const [pink, brown] = await Promise.all(boards.map((board) => board.view()));
  expect([pink.mine, brown.mine, pink.position.rune]).toEqual([["pink"], ["brown"], "brown"]);
});

test("a reaction reaches the other screen", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  await expect(brown.panel("pink")).not.toContainText("away");
  await expect(pink.panel("brown"), "a newcomer is seen to be there").not.toContainText("away");
  await pink.press("React");
  await pink.press("Well played!");
  await expect(brown.page.getByText("Pink: Well played!")).toBeVisible();
});

test("two reactions sent together are both shown", async ({ page, newDevice }) => {
  const boards = await twoFriends(page, await newDevice(), SUPPLY);
  for (const board of boards) await board.press("React");
  await Promise.all(boards.map((board, index) => board.press(["Hello!", "Wow!"][index])));
  await expect.poll(async () => (await page.locator(".reaction p").allTextContents()).sort()).toEqual(["Brown: Wow!", "Pink: Hello!"]);
});

test("a friend's undo is told", async ({ page, newDevice }) => {
  const [pink, brown] = await twoFriends(page, await newDevice(), SUPPLY);
  await pink.enter("pink passes");
  await expect(brown.prompt).toContainText("Your turn");
  await pink.press("Undo");
  await expect(brown.page.getByText("Pink took a move back.")).toBeVisible();
  await expect(page.getByText("took a move back")).toBeHidden();
});

test("a slow table is one switch away", async ({ page, newDevice }) => {
  const pink = new Board(page);
  await visit(page, "/");
  await pink.press("Play with friends");
  await page.getByRole("switch", { name: "Take our time: 3 days for a turn" }).click();
  await pink.press("Start");
  await pink.arrive();
  await expect(pink.sheet).toContainText("everyone has 3 days for a turn");
  expect((await pink.view()).pace).toBe("slow");

  const { id } = await createGame(page, { pink: "here", brown: "invite" }, { record: SUPPLY, pace: "slow" });
  const brown = await join(await newDevice(), id, "Brown");
  await expect(brown.button(brown.words.act.defending_in_full)).toHaveAttribute("aria-pressed", "true");
});

test("the home page lists first the games that wait for me", async ({ page }) => {
  const waiting = await createGame(page, { pink: "here", brown: "invite" });
  const later = await createGame(page, { brown: "invite", pink: "here" });
  await visit(page, "/");
  const games = await page.locator("a.summary").evaluateAll((links) => links.map((link) => link.pathname));
  expect(games).toEqual([`/g/${waiting.id}`, `/g/${later.id}`]);
});

test("a name that looks like markup stays text, in the page, the preview and the record", async ({ page }) => {
  const names = ["<img src=x onerror=a()>", '"></script><b>#'];
  const seats = ["pink", "brown"].map((team, index) => ({ team, player: "here", name: names[index] }));
  const { id } = await call(page, "create", { seats });
  await visit(page, `/g/${id}`);
  const board = new Board(page);
  await expect(board.prompt).toContainText(names[0]);
  const preview = await page.locator("meta[property='og:title']").getAttribute("content");
  for (const text of [preview, await page.title(), await board.record()]) names.forEach((name) => expect(text).toContain(name));
  await page.goto("/");
  await hydrated(page);
  await expect(page.locator("a.summary")).toContainText(names[1]);
  await expect(page.locator("img[src=x], b")).toHaveCount(0);
});
