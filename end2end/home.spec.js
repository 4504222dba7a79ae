// Getting in: the table to fill, and the list of games.
import { Board } from "./support/board.js";
import { call, createGame, expect, hydrated, pauseClock, test, visit } from "./support/fixtures.js";
import { keys } from "./support/hands.js";
import { finish } from "./support/race.js";
import { KINDS, SHORT, SUPPLY, positionOf } from "./support/records.js";

const seat = (page, team) => page.getByRole("group", { name: team, exact: true });

async function setTable(page) {
  const board = new Board(page);
  await visit(page, "/");
  await board.press("Play on this device");
  return board;
}

test("a table has names, a first player and a head start, which outlast another seat", async ({ page }) => {
  const board = await setTable(page);
  await seat(page, "Brown").getByLabel("Name").fill("Zoé");
  await expect(page.getByLabel("Who starts")).toBeHidden();
  await page.getByText(board.words.form.more).click();
  await page.getByLabel("Head start for Zoé").selectOption("2 corridors");
  await page.getByLabel("Who starts").selectOption("Zoé");
  await board.press("Add Black");
  await board.press("Start");
  await board.arrive();
  await expect(board.prompt).toContainText("Zoé:");
  const { rune, runners } = positionOf(await board.record());
  expect([rune, runners.brown.ogre.place, runners.black.ogre.place]).toEqual(["brown", 2, 0]);
});

test("a head start, no hints and who starts are in view beside Start, and the first two end with their game", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 512 });
  const board = await setTable(page);
  const inForce = page.locator(".in-force");
  await expect(inForce).toBeHidden();
  await seat(page, "Brown").getByLabel("Name").fill("Zoé");
  await page.getByText(board.words.form.more).click();
  await page.getByLabel("Head start for Zoé").selectOption("2 corridors");
  await page.getByLabel("Who starts").selectOption("Zoé");
  await page.getByRole("switch", { name: "Allow hints" }).click();

  await setTable(page);
  await expect(inForce).toHaveText("Head start for Zoé: 2 corridors · No hints · Zoé starts");
  await expect(inForce).toBeInViewport({ ratio: 1 });
  await board.press("Start");
  expect((await (await board.arrive()).view()).hints).toBe(false);

  await setTable(page);
  await seat(page, "Brown").getByLabel("Name").fill("Tom");
  await expect(inForce).toHaveText("Tom starts");
  await board.press("Start");
  const { hints, position } = await (await board.arrive()).view();
  expect([hints, position.runners.brown.ogre.place]).toEqual([true, 0]);
});

test("one tap sets a table for a young child, with the head start in view, and another puts it back", async ({ page }) => {
  const board = await setTable(page);
  const child = page.getByRole("switch", { name: "For a young child" });
  for (const settings of ["Short (5 corridors) · No theft at all · Head start for Pink: 1 corridor", null, /No theft/]) {
    await board.rest();
    await child.click();
    await expect(page.locator(".in-force")).toHaveText(settings ? [settings] : []);
  }
  await page.getByLabel("Head start for Pink").selectOption("2 corridors");
  await board.press("Start");
  expect(await (await board.arrive()).record()).toMatch(new RegExp(`^fairy-race 2\ndungeon: red blue yellow green red\nrules: no-theft\n[^]*start pink ogre: 2`));
  await board.press("Menu");
  await expect(page.getByRole("switch", { name: board.words.act.forgo_theft })).toHaveCount(0);
  await board.press("Rules of this game");
  await expect(page.frameLocator("iframe").getByText(board.words.rules.no_theft)).toBeVisible();
  await expect(page.frameLocator("iframe").getByRole("heading", { name: "Theft" })).toBeHidden();
  await board.press("Close");
  await finish([board]);
  expect(await board.record()).not.toContain("robs");
});

test("the next level keeps a head start and no hints, and says so", async ({ page }) => {
  const board = new Board(page);
  const starts = KINDS.map((kind) => `start pink ${kind}: 2\n`).join("");
  const draws = ["pink", "brown"].flatMap((team) => KINDS.map((kind) => `${team} ${kind} draws yellow`));
  const record = `fairy-race 1\ndungeon: ${SHORT}\nteams: pink brown\n${starts}${[...draws, "pink passes", "brown passes"].join("\n")}\n`;
  const { id } = await createGame(page, { pink: "here", brown: "apprentice" }, { record, hints: false });
  await visit(page, `/g/${id}`);
  expect((await finish([board], 0)).winner).toBe("pink");
  await expect(page.locator(".in-force")).toHaveText(/^At this table · Head start for .+: 2 corridors · No hints$/);
  await board.press("Try the adept!");
  await page.waitForURL((url) => !url.pathname.includes(id));
  const { hints, seats, position } = await (await board.arrive()).view();
  expect([hints, seats[1].level, position.runners.pink.ogre.place, position.runners.brown.ogre.place]).toEqual([false, "adept", 2, 0]);
});

test("names outlast a tap on the margin, Back, and a game", async ({ page }) => {
  const board = await setTable(page);
  const expectKept = async () => {
    await board.press("Play on this device");
    await expect(seat(page, "Pink").getByLabel("Name")).toHaveValue("de Vries");
  };
  await seat(page, "Pink").getByLabel("Name").fill("de Vries");
  await page.mouse.click(3, 3);
  await expect(board.sheet).toBeHidden();
  await expectKept();
  await page.goBack();
  await page.goForward();
  await hydrated(page);
  await expectKept();
  await board.press("Start");
  await board.arrive();
  await visit(page, "/dungeon");
  await board.press(board.words.editor.play);
  await expect(board.sheet).toBeVisible();
  await visit(page, "/");
  await expectKept();
});

test("Enter goes to the next name, and starts the game from the last", async ({ page }) => {
  const board = await setTable(page);
  await seat(page, "Pink").getByLabel("Name").focus();
  await page.keyboard.type("Zoé\nTom\n");
  await board.arrive();
  await expect(page).toHaveTitle("Zoé and Tom · Fairy Race");
});

test("the focus stays in a seat that is added or emptied", async ({ page }) => {
  const board = await setTable(page);
  await keys.press(board.button("Add Black"));
  await expect(seat(page, "Black").getByRole("button", { pressed: true })).toBeFocused();
  await keys.press(seat(page, "Black").getByRole("button", { name: "Empty this seat" }));
  await expect(board.button("Add Black")).toBeFocused();
});

test("a refused name marks its field with the true cause", async ({ page }) => {
  const board = await setTable(page);
  const name = seat(page, "Brown").getByLabel("Name");
  for (const [text, cause] of [["\u202aZoé\u202c", "invisible marks"], ["n".repeat(25), "24 characters at most"], ["❤\ufe0f".repeat(13), "Too long"]]) {
    await name.fill(text);
    await board.press("Start");
    await expect(name).toBeFocused();
    await expect(name).toHaveAttribute("aria-invalid", "true");
    await expect(seat(page, "Brown").getByRole("alert")).toContainText(cause);
  }
  await name.fill("Zoé");
  await expect(name).toHaveAttribute("aria-invalid", "false");
});

test("a table of bots alone is shown from its first round, however soon they have finished", async ({ page }) => {
  const board = await setTable(page);
  for (const team of ["Pink", "Brown"]) await seat(page, team).getByRole("button", { name: "Adept" }).click();
  await board.press("Start");
  await board.arrive();
  await expect.poll(async () => (await board.view()).position.phase).toBe("over");
  await page.reload();
  await expect(page.locator("main")).toHaveAttribute("data-round", "1");
  await expect(page.locator("main")).toHaveAttribute("data-round", "2");
  await board.button("Skip").click();
  await expect(page.getByRole("heading", { name: /wins!/ })).toBeVisible();
});

test("the home page leads with the games that wait, and says whose turn it is and since when", async ({ page }) => {
  await visit(page, "/");
  await expect(page.locator(".games")).toHaveCount(0);
  const waiting = await createGame(page, { pink: "here", brown: "adept" }, { record: SUPPLY });
  await createGame(page, { pink: "invite", brown: "here" }, { record: SUPPLY });
  await visit(page, "/");
  const rows = page.locator(".games li a");
  await expect(rows).toHaveText([/Pink and MiraYour turn · Round 1 · just now/, /Pink and BrownNobody plays Pink yet · Round 1 · just now/]);
  await expect(page.locator("main :is(a, button)").first()).toHaveAttribute("href", `/g/${waiting.id}`);
});

test("the list is fresh when the page is looked at again", async ({ page, newDevice }) => {
  const [friend, { id }] = [await newDevice(), await createGame(page, { pink: "invite", brown: "here" }, { record: SUPPLY })];
  await call(friend, "join", { id, team: "pink" });
  await page.clock.install();
  await visit(page, "/");
  await pauseClock(page);
  await expect(page.locator(".games a")).toContainText("Pink to play");
  await call(friend, "play", { id, version: 2, step: "pink passes" });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(page.locator("main :is(a, button)").first()).toContainText("Your turn");
});

test("a game by link can be removed from the list, and put back", async ({ page }) => {
  const board = new Board(page);
  const { id } = await createGame(page, { pink: "here", brown: "invite" });
  await visit(page, "/");
  for (const name of ["Remove from this list", "Put it back"]) await board.press(name);
  await expect(page.locator(".games a")).toHaveCount(1);
  await visit(page, "/");
  await board.press("Remove from this list");
  await expect(page.getByText("Removed. Its link still works.")).toBeVisible();
  await visit(page, "/");
  await expect(page.locator(".games")).toHaveCount(0);
  await visit(page, `/g/${id}`);
  await expect(board.root).toHaveAttribute("data-acting", "pink");
});

test("the typeface never holds the board up", async ({ page }) => {
  const { id } = await createGame(page, { pink: "here", brown: "here" });
  const held = [];
  await page.route("**/*.woff2", (route) => held.push(route));
  await page.goto(`/g/${id}`, { waitUntil: "commit" });
  await hydrated(page);
  await new Board(page).enter("pink passes");
  await held[0].continue();
  await page.waitForFunction(() => [...document.fonts].some((face) => face.status === "loaded" && face.display === "swap"));
});
