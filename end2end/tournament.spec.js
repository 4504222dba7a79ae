// A tournament, with real pages for the host and the players.
import { readFile } from "node:fs/promises";
import { Board } from "./support/board.js";
import { Club, callerOf } from "./support/club.js";
import { LOST_REQUEST, expect, hydrated, test, visit } from "./support/fixtures.js";
import { faults } from "./support/layout.js";
import { finish } from "./support/race.js";

const ENV = { FAIRY_RACE_PUBLIC_URL: "http://play.test" };
test.use({ serverEnv: ENV });

const SHORT = "red blue yellow";

/** A real page that has entered `club`, and waits. */
async function entrant(page, club, name) {
  await club.enter(callerOf(page), name);
  await visit(page, club.path);
  return new Board(page);
}

/** Waits until the page has been taken to a game other than the `last`. */
async function seated(board, last) {
  await board.page.waitForURL(({ pathname }) => pathname.startsWith("/g/") && !pathname.endsWith(last));
  await hydrated(board.page);
}

test("a teacher makes a tournament in three taps, runs two heats through a restart, shows the podium and erases it all", async ({ page, newDevice, server, consoleErrors }) => {
  consoleErrors.allow(LOST_REQUEST);
  consoleErrors.allow(/422.*tournament-start/);
  consoleErrors.allow(/404.*\/(t\/|api\/tournament)/);
  const host = new Board(page);
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await visit(page, `/?dungeon=${SHORT.replaceAll(" ", "-")}&rules=no-theft`);
  for (const tap of ["Play with friends", "A class or a club? Make a tournament", "Make the tournament"]) await host.press(tap);
  await page.waitForURL(/\/t\/\w+$/);
  await hydrated(page);
  await host.press("Start heat 1");
  await expect(page.getByText("A heat needs two players at least.")).toBeVisible();

  const code = await page.locator("[data-code]").textContent();
  const children = [];
  for (const name of ["Zoé", "zoé", undefined]) {
    const child = new Board(await newDevice());
    await visit(child.page, "/");
    await child.page.getByLabel("A game’s code or link").fill(code);
    await child.page.keyboard.press("Enter");
    await child.page.waitForURL(/\/t\//);
    await hydrated(child.page);
    await (name ? child.page.getByLabel("Your name").fill(name) : child.press("Make one up for me"));
    await child.press("Join");
    await expect(child.page.getByText("your game opens by itself")).toBeVisible();
    children.push(child);
  }
  await expect(page.locator(".cloud li")).toHaveText(["Zoé", "zoé (2)", /^\w+ \w+$/]);

  await host.press("Start heat 1");
  await Promise.all(children.map((child) => seated(child)));
  await expect(page.getByRole("timer")).toHaveText(/^1[12]:\d\d$/);
  await expect(children[0].page.getByRole("timer")).toHaveText(/^1[12]:\d\d$/);
  await expect(children[0].button("Hint")).toHaveCount(0);

  await host.press("Pause");
  for (const child of children) await expect(child.page.getByText("Listen to the host.")).toBeVisible();
  await visit(children[1].page, children[1].page.url());
  await expect(children[1].page.getByText("Listen to the host.")).toBeVisible();
  await host.press("Go on");
  for (const child of children) await expect(child.page.getByText("Listen to the host.")).toBeHidden();
  const first = children[0].id;
  const { winner } = await finish(children, 0);
  const seats = (await children[0].view()).seats;
  await expect(children[0].page.locator(".podium [data-team]").first()).toHaveAttribute("data-team", winner);
  await expect(page.locator(".leaders li.first")).toContainText(seats.find((seat) => seat.team === winner).name);
  expect(sockets).toHaveLength(1);

  // One goes back and does a puzzle, one is taken back, and one is cut off until the next heat has begun.
  await children[0].press("Back to the tournament");
  await children[0].page.getByRole("link", { name: "A puzzle while you wait" }).click();
  await children[0].page.waitForURL(/puzzle$/);
  await hydrated(children[0].page);
  for (const child of children.slice(1)) await expect(child.page.getByText(/After heat 1: \d+ points/)).toBeVisible();
  await hydrated(children[2].page);
  await children[2].page.context().setOffline(true);
  await server.kill();
  await expect(page.getByText("The server is not answering.")).toBeVisible();
  await server.start();
  await host.press("Start heat 2");
  await children[2].page.context().setOffline(false);
  await Promise.all(children.map((child) => seated(child, first)));

  const turn = await children[0].view();
  const views = await Promise.all(children.map((child) => child.view()));
  await children[views.findIndex((view) => view.mine[0] === turn.position.to_act)].playOne();
  await host.press("Stop the heat");
  await host.press("Stop now");
  for (const child of children) await expect(child.page.getByText("The race has been stopped.")).toBeVisible();
  await host.press("Show the podium");
  await expect(page.locator(".steps")).toBeVisible();

  const { standings } = await (await page.request.get(`/api/tournament?id=${page.url().split("/").pop()}`)).json();
  await expect(page.locator(".steps .cloud li").first()).toHaveText(standings[0].name);
  await expect(page.getByRole("table")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("row")).toHaveText([/Rank.*Heat 2/, ...standings.map(({ rank, name, points }) => new RegExp(`^${rank}${name.replace(/[()]/g, ".")}${points}`))]);
  await expect(page.getByRole("table")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download (CSV)" }).click()]);
  expect(await readFile(await download.path(), "utf8")).toContain(`1,${standings[0].name},${standings[0].points},`);

  await expect(children[0].page.getByText("The tournament is over.")).toBeVisible();
  for (const tap of ["Menu", "Erase the tournament", "Erase it all"]) await host.press(tap);
  await page.waitForURL("/");
  await expect(children[0].page.getByText("There is no tournament at this address.")).toBeVisible();
});

test("the host renames, removes, closes the door, and puts a child back on a spare tablet in the middle of a heat", async ({ page, newDevice }) => {
  const host = new Board(page);
  const club = await (await Club.open(page)).fill(2, ["Rude", "Dead battery"]);
  const intruder = await entrant(await newDevice(), club, "Intruder");
  await visit(page, club.path);
  await host.press("Menu");
  await page.getByRole("switch", { name: "The door is open" }).click();
  await host.press("Close");
  await expect(page.getByText("The door is closed")).toBeVisible();
  await host.press("Start heat 1");
  await seated(intruder);

  for (const tap of ["Players", "Rude"]) await host.press(tap);
  await page.getByRole("textbox").fill("Polite");
  for (const tap of ["Rename", "Intruder", "Remove from the tournament", "Remove"]) await host.press(tap);
  await expect(intruder.page.getByText("The host has taken you out of the tournament.")).toBeVisible();
  await expect(intruder.root).toContainText("Polite");
  await expect(intruder.root).not.toContainText(/Rude|Intruder/);

  const spare = new Board(await newDevice());
  await visit(spare.page, club.path);
  await expect(spare.page.getByText("The door is closed. Ask the host")).toBeVisible();
  for (const tap of ["Dead battery", "Put back on a new device"]) await host.press(tap);
  await expect(spare.button("I am Dead battery")).toBeVisible();
  const joker = await newDevice();
  await callerOf(joker)("tournament-return", { id: club.id, player: 2 });
  await spare.press("I am Dead battery");
  await expect(spare.page.getByText("This is device 2.")).toBeVisible();
  await host.press("Device 2");
  await seated(spare);
  const { mine, seats } = await spare.view();
  expect(seats.find((seat) => seat.team === mine[0]).name).toBe("Dead battery");
});

test("the host's buttons move to a phone by a link that is never shown unasked, and the projector goes on", async ({ page, newDevice }) => {
  const host = new Board(page);
  const club = await (await Club.open(page)).fill(2);
  await visit(page, "/");
  await page.getByRole("link", { name: "Your tournament" }).click();
  await hydrated(page);
  for (const tap of ["Menu", "Host from another device"]) await host.press(tap);
  await expect(page.locator("[data-link]")).toHaveCount(0);
  await host.press("Show the private link");
  const { pathname, hash } = new URL(await page.locator("[data-link]").textContent());

  const phone = new Board(await newDevice({ viewport: { width: 390, height: 664 } }));
  await visit(phone.page, pathname + hash);
  await phone.press("Host from here");
  await expect(host.sheet).toHaveCount(0);
  await phone.press("Start heat 1");
  await expect(page).toHaveURL(`${club.path}/screen`);
  await visit(page, page.url());
  await expect(page.locator("[data-table]")).toHaveCount(1);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("someone who has finished can watch a table, and is still taken to the next heat", async ({ page }) => {
  const club = await Club.open(page, { isHost: false, size: 2, dungeon: SHORT });
  await club.fill(3);
  const early = await entrant(page, club, "Early");
  await club.race(0, 0);
  await seated(early);
  const own = early.id;
  await club.play(own);
  await page.getByRole("link", { name: /Watch table/ }).click();
  await seated(early, own);
  await expect(early.root).toHaveClass(/watched/);
  const watched = early.id;
  await club.stop();
  await club.race(0, 0);
  await seated(early, watched);
  expect((await early.view()).mine).toHaveLength(1);
});

test("where someone has left a table, its end has one ranking, the podium's", async ({ page }) => {
  const club = await Club.open(page, { isHost: false, dungeon: "red blue yellow ".repeat(6) });
  await club.fill(2);
  await club.enter(callerOf(page), "Zoé");
  const { tables } = await club.race(0, 0);
  await club.play(tables[0].game, ({ runners }) => Object.values(runners).flatMap(Object.values).some(({ place }) => place > 0));
  await club.order("remove", { player: 1 });
  await club.stop();
  await visit(page, `/g/${tables[0].game}`);
  await expect(page.locator(".podium [data-team]").last()).toContainText("0 points");
  await expect(page.locator("[data-standing]:visible")).toHaveCount(0);
});

test.describe("with little patience", () => {
  test.use({ serverEnv: { ...ENV, FAIRY_RACE_PATIENCE: "6" } });

  test("a bot keeps the seat of a child who does not play, until they touch the screen or reload", async ({ page }) => {
    const club = await Club.open(page, { isHost: false, dungeon: "green orange purple ".repeat(6) });
    await club.fill(1);
    await club.enter(callerOf(page), "Dreamer");
    const { tables } = await club.race(0, 0);
    const board = new Board(page);
    await visit(page, `/g/${tables[0].game}`);
    const mine = async () => (await board.view()).mine.length;
    const keepsOthersBusy = setInterval(() => club.players[0]("join", { id: board.id, team: tables[0].players[0] === "Dreamer" ? "brown" : "pink" }).catch(() => {}), 200);
    try {
      for (const comeBack of [() => page.locator("[data-dungeon]").click(), () => page.reload()]) {
        await expect(page.getByText("A bot is keeping your seat.")).toBeVisible({ timeout: 60_000 });
        await comeBack();
        await expect.poll(mine).toBe(1);
        await expect(page.getByText("A bot is keeping your seat.")).toBeHidden();
      }
    } finally {
      clearInterval(keepsOthersBusy);
    }
  });
});

test("a player is warned in the last minute", async ({ page }) => {
  const club = await Club.open(page, { isHost: false, minutes: 1 });
  await club.fill(1);
  const board = await entrant(page, club, "Zoé");
  await club.race(0, 0);
  await seated(board);
  await expect(page.getByText("Less than a minute left!")).toBeVisible();
});

/** Runs in the page: the smallest name's size as a share of the screen's height, and the names that do not fit. */
function legibility() {
  const names = [...document.querySelectorAll(".projector .cloud li, .table-race .name")];
  const spills = (name) => {
    const [own, room] = [name, name.closest(".cloud, .table-race")].map((it) => it.getBoundingClientRect());
    return own.top < room.top - 2 || own.bottom > room.bottom + 2 || name.scrollWidth > name.clientWidth + 1;
  };
  return { count: names.length, least: Math.min(...names.map((name) => parseFloat(getComputedStyle(name).fontSize))) / innerHeight, cut: names.filter(spills).map((name) => name.textContent) };
}

for (const [players, size] of [[2, 4], [24, 4], [64, 4], [63, 2]]) {
  test(`the projector shows all of ${players} players at tables of ${size}, in letters of 2% of its height or more, and no last place`, async ({ page }) => {
    const club = await (await Club.open(page, { size, minutes: 12 })).fill(players);
    await visit(page, club.path);
    const check = async (scene, shown = players) => {
      await expect(page.locator(scene)).toBeVisible();
      for (const [width, height] of [[1920, 1080], [1024, 768]]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => document.fonts.ready);
        const { count, least, cut } = await page.evaluate(legibility);
        expect.soft({ count, cut, faults: await page.evaluate(faults, { mayScroll: false }) }, `${scene} at ${width}`).toEqual({ count: shown, cut: [], faults: [] });
        expect.soft(least, `${scene} at ${width}`).toBeGreaterThanOrEqual(0.02);
      }
    };
    await check(".lobby");
    const { tables } = await club.race(0, 0);
    await check(".races");

    const places = () => page.locator(".table-race .name").evaluateAll((names) => names.map((name) => `${name.textContent} ${name.getBoundingClientRect().y}`));
    const before = await places();
    await club.play(tables[0].game);
    if (players > size) {
      await expect(page.getByRole("img", { name: "winner" })).toHaveCount(1);
      expect(await places()).toEqual(before);
    }
    const { standings } = await club.stop();
    for (const scene of [".between", ".finale"]) {
      // Of two players, the one without a rank would be seen as last.
      await check(scene, players === 2 ? 1 : players);
      await expect(page.locator(":is(.leaders, .steps) .cloud").getByText(standings.at(-1).name, { exact: true })).toHaveCount(0);
      await club.order("finish");
    }
  });
}
