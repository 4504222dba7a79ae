// Pages that load slowly or not at all, and browsers that are set up in their own way.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { Board } from "./support/board.js";
import { LOST_REQUEST, call, createGame, expect, hydrated, test, visit } from "./support/fixtures.js";
import { holdBack, holdNext } from "./support/network.js";
import { SUPPLY, sample } from "./support/records.js";

/** Opens `path` with its WASM held back, and gives what lets it come. */
async function openEarly(page, path) {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto(path, { waitUntil: "commit" });
  await page.locator(".failure[data-cause=none]").waitFor({ state: "attached" });
  return release;
}

const newGame = async (page) => `/g/${(await createGame(page, { pink: "here", brown: "here" }, { record: SUPPLY })).id}`;

test("a tap made before the WASM has come shows as taken, and is answered", async ({ page }) => {
  const [board, release] = [new Board(page), await openEarly(page, "/")];
  await board.button("Play on this device").click();
  await board.button("Play on this device").click();
  await expect(board.button("Play on this device")).toHaveAttribute("aria-busy", "true");
  release();
  await expect(board.sheet).toBeVisible();
});

test("a drag made before the WASM has come is played", async ({ page }) => {
  const [board, release] = [new Board(page), await openEarly(page, await newGame(page))];
  await board.hand.carry(board.mana("pink gnome", "blue"), board.card("pink lutin"));
  release();
  await board.expectStored("pink gnome gives lutin blue");
});

test("a gift keyed before the WASM has come is played", async ({ page }) => {
  const [board, release] = [new Board(page), await openEarly(page, await newGame(page))];
  for (const control of [board.mana("pink gnome", "blue"), board.card("pink lutin")]) await control.press("Enter");
  release();
  await board.expectStored("pink gnome gives lutin blue");
});

test("a file chosen before the WASM has come is opened", async ({ page }) => {
  const release = await openEarly(page, "/open");
  await page.locator("input[type=file]").setInputFiles({ name: "a.fairy", mimeType: "text/plain", buffer: Buffer.from(sample("whole-game")) });
  release();
  await expect(page.getByRole("slider")).toBeVisible();
});

test("a lesson's link shows that lesson before the WASM has come", async ({ page }) => {
  await openEarly(page, "/learn?lesson=6");
  await expect(page.getByRole("heading", { name: "Steal a mana" })).toBeVisible();
});

test("a slow start shows, and trying again makes no second game", async ({ page, consoleErrors }) => {
  consoleErrors.allow(LOST_REQUEST);
  const board = new Board(page);
  await visit(page, "/");
  const held = await holdNext(page, "**/api/create");
  await board.press("Play against a bot");
  await expect(board.button("Play against a bot")).toHaveAttribute("aria-busy", "true");
  await (await held()).fetch();
  await (await held()).abort();
  await expect(page.getByText("The server did not answer.")).toBeVisible();
  await board.press("Play against a bot");
  await board.arrive();
  expect(await call(page, "games", {})).toHaveLength(1);
});

for (const file of ["fairy-race.wasm", "fairy-race.js", "boot.js"]) {
  test(`a page that cannot get ${file} says so`, async ({ page, consoleErrors }) => {
    consoleErrors.allow(/ERR_FAILED|Failed to fetch/);
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("/");
    await expect(page.getByText("The game could not start.")).toBeVisible();
  });
}

test("behind a proxy that rewrites the host, the page and the log say what to set", async ({ page, server, consoleErrors }) => {
  consoleErrors.allow(/403/);
  const proxy = createServer((asked, answer) => {
    const headers = { ...asked.headers, host: new URL(server.url).host };
    asked.pipe(request(server.url + asked.url, { method: asked.method, headers }, (got) => got.pipe(answer.writeHead(got.statusCode, got.headers))));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  try {
    await visit(page, `http://127.0.0.1:${proxy.address().port}/`);
    await expect(page.locator(".failure").getByText("FAIRY_RACE_PUBLIC_URL")).toBeVisible();
    await page.getByRole("button", { name: "Play against a bot" }).click();
    await expect.poll(() => server.log).toContain("FAIRY_RACE_PUBLIC_URL");
  } finally {
    proxy.close().closeAllConnections();
  }
});

test("every page is drawn, and works, with no HTML from the server", async ({ page }) => {
  const game = await newGame(page);
  const paths = ["/", "/learn", "/puzzle/easy-7", "/dungeon", "/open", `${game}/replay`, game];
  for (const path of paths) {
    await visit(page, path);
    const drawn = await page.locator("h1").first().textContent();
    const release = await openEarly(page, path);
    await page.locator("#app").evaluate((app) => app.replaceChildren());
    release();
    await hydrated(page);
    await expect(page.locator("h1").first(), path).toHaveText(drawn);
  }
  await new Board(page).playOne();
});

test("a game works after a translator has been through it, and only the rules ask to be translated", async ({ page }) => {
  const release = await openEarly(page, await newGame(page));
  await page.locator("#app").evaluate((app) => {
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  release();
  await hydrated(page);
  const board = new Board(page);
  await board.enter("pink passes");
  await expect(board.prompt).toContainText("Brown:");
  await expect(board.prompt).toHaveJSProperty("translate", false);
  await visit(page, "/rules");
  await expect(page.locator("h1")).toHaveJSProperty("translate", true);
});

test("with cookies blocked, the page says so, and no seat is used up", async ({ page, newDevice, consoleErrors }) => {
  consoleErrors.allow(/403.*api\/(create|join)/);
  const { id } = await createGame(page, { pink: "here", brown: "invite" });
  const guest = new Board(await newDevice());
  // Node's fetch neither sends a cookie nor keeps one.
  await guest.page.route("**/api/*", async (route) => {
    const request = route.request();
    const headers = { "content-type": "application/json", "user-agent": request.headers()["user-agent"] };
    const answer = await fetch(request.url(), { method: request.method(), headers, body: request.postData() });
    await route.fulfill({ status: answer.status, body: await answer.text() });
  });
  for (const [path, name] of [["/", "Play against a bot"], [`/g/${id}`, "Join as Brown"]]) {
    await visit(guest.page, path);
    await guest.press(name);
    await expect(guest.page.getByRole("alert").getByText("This browser blocks cookies")).toBeVisible();
  }
  expect((await guest.view()).seats[1].holder).toBe("open");
  // The page may be in the middle of a call, which must not outlive the server.
  await guest.page.unrouteAll({ behavior: "wait" });
});

test("with storage forbidden, a typed name is kept, and the game is played", async ({ page, newDevice }) => {
  const { id } = await createGame(page, { brown: "invite", pink: "here" });
  const guest = new Board(await newDevice());
  await guest.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await visit(guest.page, `/g/${id}`);
  await guest.page.getByLabel("Name").fill("Léa");
  await guest.press("Join as Brown");
  await guest.sheet.waitFor({ state: "hidden" });
  expect(await guest.playOne()).toContain("name brown: Léa");
});

test("every title is plain text", async ({ page }) => {
  const titles = { "/": "Fairy Race", "/rules": "Rules · Fairy Race", "/learn": "Learn to play · Fairy Race", "/open": "Open a game · Fairy Race" };
  for (const [path, title] of Object.entries(titles)) {
    await page.goto(path);
    await expect(page).toHaveTitle(title);
  }
});
