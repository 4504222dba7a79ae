// Every page and state, for the checks that must hold on all of them. Each takes a board, and brings its page there.
import { expect, visit } from "./fixtures.js";
import { CALL, GIFTS, MOVEMENT, TAKE, THEFT, sample, scene } from "./records.js";

/** @typedef {(board: import("./board.js").Board) => Promise<unknown>} Screen */

const TOGETHER = ["4 red blue", "4 blue yellow", "4 yellow red"];
const FOUR = { pink: TOGETHER, brown: TOGETHER, black: TOGETHER, white: TOGETHER };
export const CROWD = scene(FOUR);

/** @type {(path: string) => Screen} */
const at = (path) => (board) => visit(board.page, path);

/** @type {(board: import("./board.js").Board, ...names: string[]) => Promise<void>} */
async function through(board, ...names) {
  for (const name of names) await board.press(name);
}

/** @type {Screen} */
async function review(board) {
  await board.open(sample("whole-game"));
  await visit(board.page, `/g/${board.id}/replay#review`);
  await expect(board.page.locator("[data-review]:visible")).toBeVisible();
}

/**
 * Those that fill the window, and never scroll.
 * @type {Record<string, Screen>}
 */
export const BOARDS = {
  supply: (board) => board.open(GIFTS),
  "twelve runners": (board) => board.open(CROWD),
  holding: async (board) => (await board.open(GIFTS)).mana("pink ogre", "red").click(),
  fee: async (board) => (await board.open(GIFTS)).hand.carry(board.mana("pink ogre", "red"), board.card("pink gnome")),
  overflow: async (board) => (await board.open(GIFTS)).enter("pink gnome gives ogre red red blue"),
  refusal: async (board) => (await board.open(GIFTS)).hand.carry(board.mana("pink ogre", "red"), board.card("pink lutin")),
  async hint(board) {
    await through(await board.open(sample("rulebook-example", 19)), board.words.board.hint);
    await expect(board.page.locator("[data-advice]")).toBeVisible();
  },
  movement: (board) => board.open(MOVEMENT),
  bonus: (board) => board.open(sample("overflow-amid-bonus", 1)),
  theft: (board) => board.open(THEFT),
  "theft among twelve": (board) => board.open(scene(FOUR, "theft")),
  call: (board) => board.open(CALL),
  take: (board) => board.open(TAKE),
  "last round": (board) => board.open(sample("whole-game", 2)),
  victory: (board) => board.open(sample("tie-first-home")),
  lesson: at("/learn"),
  puzzle: at("/puzzle/2026-12-25"),
  replay: async (board) => visit(board.page, `/g/${(await board.open(sample("whole-game"))).id}/replay?step=150`),
  async mistake(board) {
    await review(board);
    await board.page.locator("[data-review] button:visible").first().click();
  },
};

/** @type {Record<string, Screen>} */
export const PAGES = {
  "home, empty": async (board) => (await board.page.context().clearCookies(), visit(board.page, "/")),
  home: async (board) => (await board.open(CROWD), visit(board.page, "/")),
  "new game": async (board) => (await visit(board.page, "/"), through(board, board.words.home.here)),
  "waiting room": (board) => board.open(CROWD, { brown: "invite", black: "adept", white: "invite" }),
  async invited(board) {
    await board.open(CROWD, { brown: "invite", white: "invite" });
    await board.page.context().clearCookies();
    await visit(board.page, board.page.url());
  },
  menu: async (board) => through(await board.open(GIFTS), board.words.menu.title),
  log: async (board) => through(await board.open(sample("whole-game")), board.words.menu.title, board.words.menu.log),
  shortcuts: async (board) => through(await board.open(GIFTS), board.words.menu.title, board.words.keys.title),
  review,
  rules: at("/rules"),
  editor: at("/dungeon"),
  async "refused record"(board) {
    await visit(board.page, "/open");
    await board.page.getByRole("textbox").fill(sample("refused-out-of-reach"));
    await through(board, board.words.open.read);
  },
  "no such game": at("/g/gone"),
};

export const SCREENS = { ...BOARDS, ...PAGES };

/** What the browser prints on the way through them. */
export const NOT_FOUND = /404.*\/g\/gone/;
