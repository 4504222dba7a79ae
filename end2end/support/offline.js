// For the specs in which the service worker runs. The browser reaches the server through `relay`.
import { nextStep } from "./engine.js";
import { LOST_REQUEST, call, expect, test as base, visit } from "./fixtures.js";
import { stepsOf } from "./records.js";

export const test = base.extend({
  serviceWorkers: "allow",
  baseURL: ({ relay }, use) => use(relay.url),
  consoleErrors: ({ consoleErrors }, use) => {
    consoleErrors.allow(LOST_REQUEST);
    // The browser's own look for a new worker.
    consoleErrors.allow(/unknown error occurred when fetching the script/);
    return use(consoleErrors);
  },
});

/** @param {import("@playwright/test").Page} page */
export const offlineReady = (page) => page.locator("body[data-offline-ready]").waitFor({ state: "attached" });

/** @param {import("@playwright/test").Page} page */
export async function firstVisit(page) {
  await visit(page, "/");
  await offlineReady(page);
}

/** @param {import("./board.js").Board} board */
const recordHere = (board) => board.page.evaluate(() => fetch(`${location.pathname}/record`).then((it) => it.text()));

/**
 * The steps of the game on `board`, from whichever has it.
 * @param {import("./board.js").Board} board
 */
export const stepsHere = async (board) => stepsOf(await recordHere(board));

/**
 * Has the service worker play the adept's steps to the end, and waits for the page to show it.
 * @param {import("./board.js").Board} board
 */
export async function finishHere(board) {
  const ask = (name, body) => board.page.evaluate(async ([name, body]) => {
    const response = await fetch(`/device/api/${name}`, body && { method: "POST", body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }, [name, body]);
  let view = await ask(`game?id=${board.id}`);
  while (!view.position.winner) view = await ask("play", { id: view.id, version: view.version, step: await nextStep(await recordHere(board)) });
  await expect(board.root).toHaveAttribute("data-phase", "over");
}

/**
 * Waits until the server has the game `id` as `board` shows it, at the same address, and no other game of this browser's.
 * @type {(board: import("./board.js").Board, id: string) => Promise<void>}
 */
export async function expectUploaded(board, id) {
  const isOnServer = async () => {
    const view = await board.page.evaluate((id) => fetch(`/device/api/game?id=${id}`).then((it) => it.json()), id);
    return view.id === id && !view.device;
  };
  await expect.poll(isOnServer).toBe(true);
  await board.catchUp();
  expect([board.id, (await call(board.page, "games", {})).map((game) => game.id)]).toEqual([id, [id]]);
}

/**
 * All that the browser's storage holds, as text.
 * @param {import("@playwright/test").Page} page
 */
export const keptInBrowser = async (page) => JSON.stringify((await page.context().storageState({ indexedDB: true })).origins);

/**
 * Plays the hint, by keys.
 * @param {import("./board.js").Board} board
 */
export async function playHint(board) {
  await board.rest();
  await board.page.keyboard.press("h");
  const hint = board.prompt.filter({ hasText: "Hint:" });
  await hint.waitFor();
  await board.rest();
  await board.page.keyboard.press("d");
  await hint.waitFor({ state: "detached" });
  await board.rest();
}
