// Getting about the adventure.
import { call, expect, hydrated, visit } from "./fixtures.js";
import { finish, nextTurn } from "./race.js";

/** @typedef {import("./board.js").Board} Board */

/** Each lesson's steps, in the order of the stages. */
export const LESSONS = {
  pay: ["gnome advances", "ogre advances"],
  give: ["lutin gives ogre red"],
  fee: ["ogre gives lutin red paying yellow"],
  gnome: ["gnome gives ogre blue"],
  mixed: ["ogre gives lutin yellow"],
  lutin: ["lutin advances", "lutin advances"],
  full: ["ogre discards yellow"],
  finish: ["gnome advances", "lutin receives blue", "ogre receives red", "lutin receives yellow", "lutin advances"],
  theft: ["lutin robs brown gnome calling blue", "takes blue"],
  ogre: ["ogre robs brown lutin calling blue"],
  wait: ["gnome advances", "ogre advances", "passes"],
  example: ["gnome gives ogre blue yellow", "ogre gives gnome red paying blue"],
};

/**
 * Has the server keep `stars` for the first stages, and no lesson.
 * @type {(page: import("@playwright/test").Page, stars: number[]) => Promise<void>}
 */
export async function earn(page, stars) {
  await page.request.get("/privacy");
  await call(page, "progress", { progress: JSON.stringify({ stages: stars.map((count) => ({ stars: count })) }) });
}

/** @type {(board: Board, stage: number) => Promise<Board>} */
export async function openStage(board, stage) {
  const { id } = await call(board.page, "create", { stage });
  await visit(board.page, `/g/${id}`);
  return board;
}

/**
 * Presses a button of the end, and waits for the game that it starts.
 * @type {(board: Board, name: string) => Promise<void>}
 */
export async function raceAgain(board, name) {
  const { id, page } = board;
  await board.press(name);
  await page.waitForURL((url) => url.pathname.startsWith("/g/") && !url.pathname.includes(id));
  await hydrated(page);
}

/**
 * Races the stage on `board` until it is won, so that no draw decides a test.
 * @param {Board} board
 * @param {() => Promise<unknown>} [begin] what is done first in each race
 */
export async function win(board, begin) {
  for (;;) {
    await begin?.();
    if ((await finish([board], 0)).winner === "pink") break;
    await raceAgain(board, board.words.learn.again);
  }
  await expect(board.page.locator(".stars .earned").first()).toBeVisible();
}

/**
 * Never runs, which loses whatever is drawn.
 * @param {Board} board
 */
export async function lose(board) {
  while (!(await nextTurn([board])).view.position.winner) {
    const { id, version, position } = await (await board.page.request.get(`/api/game?id=${board.id}&legal=true`)).json();
    await call(board.page, "play", { id, version, step: position.legal.find((step) => step.endsWith("passes")) ?? position.legal[0] });
  }
  await expect(board.page.locator("[data-skill]")).toBeAttached();
}
