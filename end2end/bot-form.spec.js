// "Play against a bot" before the home page's WASM has come.
import { EventEmitter, once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { Board } from "./support/board.js";
import { launchOptions } from "./support/browser.js";
import { call, expect, hydrated, test, visit } from "./support/fixtures.js";
import { holdBack } from "./support/network.js";
import { firstVisit, test as withWorker } from "./support/offline.js";

const PLAY = "Play against a bot";

test.use({ launchOptions });

/** Opens `path` with every WASM file held back, and gives what lets them come. */
async function openEarly(page, path = "/") {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto(path, { waitUntil: "commit" });
  await page.locator(".failure[data-cause=none]").waitFor({ state: "attached" });
  return release;
}

/** Presses the button, and gives the level and the record of the game that it leads to. */
async function start(board) {
  await board.button(PLAY).click();
  await board.page.waitForURL(/\/g\/\w+$/, { waitUntil: "commit" });
  const { mine, seats } = await board.view();
  expect(mine).toEqual(["pink"]);
  return { level: seats[1].level, record: await board.record() };
}

test("a first visit reaches its game with no WASM, and the same button then makes another", async ({ page }) => {
  const board = new Board(page);
  const release = await openEarly(page);
  expect((await start(board)).level).toBe("apprentice");
  await page.goBack({ waitUntil: "commit" });
  await start(board);
  release();
  await hydrated(page);
  await board.playOne();
  expect(await call(page, "games", {})).toHaveLength(2);
});

test("the form keeps the level, dungeon and rules that were chosen, by a tap or by a link", async ({ page }) => {
  const board = new Board(page);
  const release = await openEarly(page, "/?dungeon=red-blue-green&rules=safe-start,chosen-bonus");
  for (const level of ["Archmage", "Adept", "Archmage"]) await board.level.selectOption(level);
  const chosen = { level: "archmage", record: expect.stringContaining("dungeon: red blue green\nrules: safe-start chosen-bonus\n") };
  expect(await start(board)).toEqual(chosen);

  await page.goto("/", { waitUntil: "commit" });
  await expect(board.level).toHaveValue("archmage");
  expect(await start(board)).toEqual(chosen);

  await page.goto("/?dungeon=yellow-red-blue", { waitUntil: "commit" });
  expect((await start(board)).record).toContain("dungeon: yellow red blue\nteams");
  release();
  await visit(page, "/");
  await expect(board.button("Yellow, red, blue… (3 corridors)")).toBeVisible();
});

test("with storage forbidden, a level that is tapped early outlasts the WASM's coming", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const board = new Board(page);
  const release = await openEarly(page);
  await board.level.selectOption("Adept");
  release();
  await hydrated(page);
  await expect(board.level).toHaveValue("adept");
  expect((await start(board)).level).toBe("adept");
});

test("a tap shows as taken, and a second makes no second game, even once the WASM has come", async ({ page }) => {
  const board = new Board(page);
  const release = await openEarly(page);
  // The server makes the game, and the browser stays where it is, as when the answer is slow.
  const loseAnswer = async (route) => {
    await route.fetch({ maxRedirects: 0 });
    await route.fulfill({ status: 204 });
  };
  await page.route("**/api/bot-game", loseAnswer, { times: 1 });
  await board.button(PLAY).click();
  await expect(board.button(PLAY)).toHaveAttribute("aria-busy", "true");
  await expect.poll(() => call(page, "games", {})).toHaveLength(1);
  release();
  await hydrated(page);
  await start(board);
  expect(await call(page, "games", {})).toHaveLength(1);
});

const passOn = (got, answer) => got.pipe(answer.writeHead(got.statusCode, got.headers));

/** Runs `work` with another address for the server. `meddle` sees each request, and may say how its answer is passed on. */
async function behind(server, meddle, work) {
  const proxy = createServer((asked, answer) => {
    const pass = meddle(asked) ?? passOn;
    const onward = request(server.url + asked.url, { method: asked.method, headers: asked.headers }, (got) => pass(got, answer));
    asked.pipe(onward.on("error", () => answer.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  try {
    await work(`http://127.0.0.1:${proxy.address().port}/`);
  } finally {
    proxy.close().closeAllConnections();
  }
}

test("with cookies blocked, the form leads to a page that says so", async ({ page, server, consoleErrors }) => {
  consoleErrors.allow(/403.*bot-game/);
  await behind(server, (asked) => void delete asked.headers.cookie, async (site) => {
    await openEarly(page, site);
    await new Board(page).button(PLAY).click();
    await expect(page.getByText("This browser blocks cookies")).toBeVisible();
  });
});

test("the WASM that the home page began to fetch is fetched once, and nothing else of weight comes before it", async ({ page, server }) => {
  const news = new EventEmitter();
  const isCarried = once(news, "carried");
  const isOnTheBoard = once(news, "board");
  const heavy = [];
  const stopHalfway = async (got, answer) => {
    const bytes = Buffer.concat(await got.toArray());
    answer.writeHead(got.statusCode, got.headers).write(bytes.subarray(0, bytes.length >> 1));
    await isOnTheBoard;
    answer.end(bytes.subarray(bytes.length >> 1));
  };
  const withReport = async (got, answer) => {
    delete got.headers["content-length"];
    answer.writeHead(got.statusCode, got.headers).end(`${await text(got)};fetch("/ready?carried")`);
  };
  const meddle = ({ url, headers }) => {
    if (url === "/ready?carried") news.emit("carried");
    // On a slow line, the carrier is running before the answer comes.
    if (url === "/api/bot-game") return (got, answer) => isCarried.then(() => passOn(got, answer));
    if (url.endsWith("/carrier.js")) {
      delete headers["accept-encoding"];
      return withReport;
    }
    if (!/\.wasm$|sw\.js$/.test(url)) return undefined;
    heavy.push(url.split("/").pop());
    return stopHalfway;
  };
  await behind(server, meddle, async (site) => {
    await page.goto(site, { waitUntil: "commit" });
    await expect.poll(() => heavy).toHaveLength(1);
    await new Board(page).button(PLAY).click();
    await page.locator("[data-phase]").waitFor();
    expect(heavy).toEqual(["fairy-race.wasm"]);
    news.emit("board");
    await hydrated(page);
    expect(heavy.filter((name) => name === "fairy-race.wasm")).toHaveLength(1);
  });
});

withWorker("a page that the server sent, and whose line then fails, starts its game on the device", async ({ page, server }) => {
  const board = new Board(page);
  await firstVisit(page);
  // The WASM comes from the worker's cache, where no route can hold it back.
  await page.addInitScript(() => {
    if (location.pathname !== "/") return;
    const { instantiateStreaming } = WebAssembly;
    const released = new Promise((resolve) => (window.release = resolve));
    WebAssembly.instantiateStreaming = (...given) => released.then(() => instantiateStreaming(...given));
  });
  await page.goto("/", { waitUntil: "commit" });
  await page.locator(".failure[data-cause=none]").waitFor({ state: "attached" });
  await server.kill();
  await board.button(PLAY).click();
  await expect(board.button(PLAY)).toHaveAttribute("aria-busy", "true");
  await page.evaluate(() => window.release());
  await board.arrive();
  await expect(page.getByText("No network: the game goes on, on this device.")).toBeVisible();
});
