// What every spec imports in place of @playwright/test.
import { test as base, expect } from "@playwright/test";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { watchGuardTimers } from "./guard.js";
import { Proxy } from "./proxy.js";
import { PROGRAM, Server } from "./server.js";

/** In milliseconds, by a page's stopped clock: a move is sent after the frame that shows it. */
export const FRAME = 20;

/** Collects console errors and uncaught exceptions. */
class ConsoleErrors {
  /** @type {string[]} */
  #seen = [];
  /** @type {RegExp[]} */
  #allowed = [];

  /** @param {import("@playwright/test").BrowserContext} context */
  watch(context) {
    context.on("weberror", (uncaught) => this.#seen.push(String(uncaught.error())));
    context.on("console", (message) => {
      if (message.type() === "error") this.#seen.push(`${message.text()} (${message.location().url})`);
    });
  }

  /**
   * For a test that causes an error on purpose: the browser reports each refused or lost request.
   * @param {RegExp} pattern
   */
  allow(pattern) {
    this.#allowed.push(pattern);
  }

  unexpected() {
    return this.#seen.filter((text) => !this.#allowed.some((pattern) => pattern.test(text)));
  }
}

export const test = base.extend({
  /** The server's settings, changed with `test.use({ serverEnv })`. */
  serverEnv: [{ FAIRY_RACE_RATE_LIMIT: "off" }, { option: true }],

  /** The program that serves. */
  program: [PROGRAM, { option: true }],

  /** An SQLite file for the server to start from a copy of. Without one, it has no game. */
  database: [undefined, { option: true }],

  /** An empty folder for this test alone. */
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "fairy-race-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },

  /** A server and a database for this test alone. */
  server: async ({ program, serverEnv, database, folder }, use, testInfo) => {
    if (database) await copyFile(database, join(folder, "games.db"));
    const server = new Server(program, folder, serverEnv);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.kill();
    }
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server log", { body: server.log });
    expect(server.log, "the server's log").not.toContain("panicked");
  },

  /** Another address for that server, with a way between the two. */
  relay: async ({ server }, use) => {
    const relay = new Proxy(server.url);
    await relay.start();
    await use(relay);
    relay.stop();
  },

  baseURL: ({ server }, use) => use(server.url),

  // It names the server so as to be judged before that is killed, which makes an open page complain.
  // eslint-disable-next-line no-unused-vars
  consoleErrors: async ({ server }, use) => {
    const errors = new ConsoleErrors();
    await use(errors);
    expect(errors.unexpected(), "errors in the console").toEqual([]);
  },

  /** Whether `Board` sits through the guard against double taps, as a player does. */
  waitsOutGuard: [false, { option: true }],

  /** What every browser of a test is given. */
  prepare: ({ consoleErrors, waitsOutGuard }, use) =>
    use(async (context) => {
      consoleErrors.watch(context);
      if (!waitsOutGuard) await context.addInitScript(watchGuardTimers);
    }),

  context: async ({ context, prepare }, use) => {
    await prepare(context);
    await use(context);
  },

  /** `await newDevice(options)` gives a page in another browser, with cookies of its own. */
  newDevice: async ({ browser, baseURL, prepare }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      await prepare(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/**
 * Waits until the page takes input.
 * @param {import("@playwright/test").Page} page
 */
export async function hydrated(page) {
  await page.locator("body[data-hydrated]").waitFor({ state: "attached" });
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} path
 */
export async function visit(page, path) {
  await page.goto(path);
  await hydrated(page);
}

/**
 * Calls a server function as this page's browser, and gives its answer.
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 * @param {object} data
 */
export async function call(page, name, data) {
  const response = await page.request.post(`/api/${name}`, { data });
  await expect(response).toBeOK();
  return response.json();
}

/**
 * Makes a game from this page's browser, and gives its view.
 * @param {import("@playwright/test").Page} page
 * @param {Record<string, string>} players by team, in turn order, such as `{ pink: "here", brown: "invite" }`
 * @param {object} [options] the other fields of `create`
 */
export function createGame(page, players, options = {}) {
  const seats = Object.entries(players).map(([team, player]) => ({ team, player }));
  return call(page, "create", { seats, ...options });
}

/**
 * From its next visit, this page gets none of a beginner's tips and questions.
 * @param {import("@playwright/test").Page} page
 */
export async function asVeteran(page) {
  await page.addInitScript('localStorage.setItem("beginner", "off")');
  return page;
}

/**
 * Stops a clock that `page.clock.install()` has put in. On a busy machine the chosen moment may pass before it is set.
 * @param {import("@playwright/test").Page} page
 */
export async function pauseClock(page) {
  await expect(async () => page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000))).toPass();
}

/** For `expect.poll`, where the wait is usually a few milliseconds. */
export const QUICKLY = { intervals: [10, 25, 50, 100] };

/** What the browser prints for a request that a test has cut off, and the loader of the later WASM files too. */
export const LOST_REQUEST = /net::ERR_|WebSocket connection to|^TypeError: Failed to fetch/;

export { expect };
