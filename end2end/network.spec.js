// Play across devices, through what phones, networks and servers do.
import { Board } from "./support/board.js";
import { LOST_REQUEST, createGame, expect, hydrated, pauseClock, test, visit } from "./support/fixtures.js";
import { join, twoFriends } from "./support/friends.js";
import { holdNext, tapSockets } from "./support/network.js";
import { finish, nextTurn } from "./support/race.js";
import { GIFT, SHORT, SUPPLY, stepsOf } from "./support/records.js";

test("three players and a spectator finish a game through an outage, a reload and a crash", async ({ page, newDevice, server, consoleErrors }) => {
  consoleErrors.allow(LOST_REQUEST);
  const { id } = await createGame(page, { pink: "here", brown: "invite", black: "invite" }, { dungeon: `${SHORT} red` });
  await visit(page, `/g/${id}`);
  const boards = { pink: new Board(page), brown: await join(await newDevice(), id, "Brown"), black: await join(await newDevice(), id, "Black") };
  const watcher = new Board(await newDevice());
  await visit(watcher.page, `/g/${id}`);
  await expect(watcher.prompt).toContainText("You are watching");

  const mishaps = [
    async () => {
      await boards.black.page.context().setOffline(true);
      await expect(boards.black.page.getByText("You are offline.")).toBeVisible();
      await boards.pink.playOne();
      await boards.black.page.context().setOffline(false);
    },
    async () => {
      await boards.brown.page.reload();
      await hydrated(boards.brown.page);
    },
    async () => {
      await server.kill();
      await expect(page.getByText("The server is not answering.")).toBeVisible();
      await server.start();
    },
    () => server.restart(),
  ];
  const players = Object.values(boards);
  for (const mishap of mishaps) {
    await mishap();
    await (await nextTurn(players)).board.playOne();
  }

  const { winner } = await finish(players);
  for (const [team, board] of [...Object.entries(boards), ["nobody", watcher]]) {
    await expect(board.page.getByRole("heading", { name: team === winner ? "You win!" : new RegExp(`${winner} wins!`, "i") })).toBeVisible();
    await board.catchUp();
  }
});

test("back online, a player sees the move and their turn", async ({ page, newDevice, consoleErrors }) => {
  consoleErrors.allow(LOST_REQUEST);
  const guest = await newDevice();
  // Chromium's offline mode spares an open socket.
  const line = await tapSockets(guest);
  const [pink, brown] = await twoFriends(page, guest, SUPPLY);
  line.hears = () => undefined;
  await guest.context().setOffline(true);
  await expect(guest.getByText("You are offline.")).toBeVisible();
  await pink.enter(GIFT);
  await pink.enter("pink passes");
  await pink.rest();
  await brown.expectFiole("pink lutin", "red yellow");

  await guest.context().setOffline(false);
  await brown.expectFiole("pink lutin", "red blue yellow");
  await expect(brown.prompt).toContainText("Your turn");
  await expect(guest).toHaveTitle(/^Your turn/);
  await expect(guest.getByText("You are offline.")).toBeHidden();
});

for (const lost of ["request", "reply"]) {
  test(`a step whose ${lost} is lost is pending, then applied once`, async ({ page, consoleErrors }) => {
    consoleErrors.allow(/ERR_FAILED|409.*api\/play/);
    // With its news, the page would not need the reply.
    (await tapSockets(page)).hears = (message) => (message.includes("moved") ? undefined : message);
    // Played twice, this gift would be legal twice.
    const board = await new Board(page).open(`${SUPPLY}pink lutin gives gnome red\n`);
    const held = await holdNext(page, "**/api/play");
    await board.enter("pink gnome gives lutin red");
    const route = await held();
    if (lost === "reply") await route.fetch();
    await expect(board.root).toHaveAttribute("data-pending");
    await route.abort();
    await board.rest();
    await board.expectFiole("pink lutin", "red yellow");
    expect(stepsOf(await board.record()).slice(-2)).toEqual(["pink lutin gives gnome red", "pink gnome gives lutin red"]);
  });
}

test("a missed heartbeat replaces a silent socket", async ({ page, newDevice }) => {
  const guest = await newDevice();
  const line = await tapSockets(guest);
  const [pink, brown] = await twoFriends(page, guest, SUPPLY);
  const silent = line.opened;
  line.hears = (message, nth) => (nth > silent ? message : undefined);
  await pink.enter(GIFT);
  await expect.poll(() => line.opened, { timeout: 60_000 }).toBeGreaterThan(silent);
  await brown.expectFiole("pink lutin", "red blue yellow");
});

test("a tab that wakes catches up at once", async ({ page, newDevice }) => {
  const guest = await newDevice();
  await guest.clock.install();
  const line = await tapSockets(guest);
  const [pink, brown] = await twoFriends(page, guest, SUPPLY);
  line.hears = () => undefined;
  // With its timers stopped, nothing but the waking can bring the news.
  await pauseClock(guest);
  await pink.enter(GIFT);
  await pink.expectStored(GIFT);
  const read = guest.waitForResponse(async (response) => response.url().includes("/api/game") && (await response.text()).includes(GIFT));
  await guest.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await read;
  await guest.clock.resume();
  await brown.expectFiole("pink lutin", "red blue yellow");
});

test("an old tab's step is refused, and the tab catches up", async ({ page, context, consoleErrors }) => {
  consoleErrors.allow(/409.*api\/play/);
  const fresh = await new Board(page).open(SUPPLY);
  const old = new Board(await context.newPage());
  (await tapSockets(old.page)).hears = (message) => (message.includes("moved") ? undefined : message);
  await visit(old.page, page.url());
  const syncs = [];
  await old.page.route("**/api/game?*", (route) => syncs.push(route));
  await fresh.enter(GIFT);
  await fresh.expectStored(GIFT);

  const refused = old.page.waitForResponse((response) => response.status() === 409);
  await old.enter("pink lutin gives ogre red");
  await refused;
  await old.page.route("**/api/game?*", (route) => route.continue());
  await Promise.all(syncs.map((route) => route.continue()));
  await expect(old.prompt).toHaveText("The game had moved on, so your step was not played.");
  await old.expectFiole("pink lutin", "red blue yellow");
  expect(stepsOf(await fresh.record()).at(-1)).toBe(GIFT);
});

test("where websockets are blocked, the page polls", async ({ page, newDevice }) => {
  const guest = await newDevice();
  await guest.routeWebSocket(/live$/, (socket) => socket.close());
  const [pink, brown] = await twoFriends(page, guest, SUPPLY);
  await pink.enter(GIFT);
  await brown.expectFiole("pink lutin", "red blue yellow");
  await expect(guest.getByText("You are offline.")).toBeHidden();
});

test("a tab left open across a new release reloads itself", async ({ page, server, consoleErrors }) => {
  consoleErrors.allow(LOST_REQUEST);
  const line = await tapSockets(page);
  const board = await new Board(page).open(SUPPLY);
  const reloaded = page.waitForEvent("load");
  // Only the new server's greeting is changed. Otherwise the page could reload while there is no server.
  await server.stop();
  const old = line.opened;
  line.hears = (message, nth) => (nth > old ? message.replace(/"release":"\w+"/, '"release":"next"') : message);
  await server.start();
  await reloaded;
  await hydrated(page);
  await board.playOne();
});

test("a game that reaches the step limit says so, and can still be downloaded", async ({ page }) => {
  const thereAndBack = "pink gnome gives lutin blue\npink lutin gives gnome blue\n";
  const board = await new Board(page).open(`${SUPPLY}${thereAndBack.repeat(9996)}${GIFT}\n`);
  await board.enter("pink lutin gives gnome blue");
  await expect(page.getByText("This game has reached 20,000 steps")).toBeVisible();
  await expect(page.getByRole("link", { name: "Download the game" })).toBeVisible();
  await expect.poll(async () => stepsOf(await board.record()).length).toBe(20_000);
});
