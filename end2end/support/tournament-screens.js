// A tournament's pages and states, for screens.js.
import { Club, callerOf } from "./club.js";
import { expect, visit } from "./fixtures.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./screens.js").Screen} Screen */

const SETTINGS = { name: "La grande course des CM2 de Madame Dupont", minutes: 12, dungeon: "red blue yellow green red" };

/** @type {(board: Board, players?: number) => Promise<Club>} */
const hosting = async ({ page, names }, players = 10) => (await Club.open(page, SETTINGS)).fill(players, names);

/** @param {Board} board a player, with three others at the one table */
async function playing({ page, names }) {
  const club = await Club.open(page, { ...SETTINGS, isHost: false });
  await club.enter(callerOf(page), names[0] ?? "Camille");
  return club.fill(3, names.slice(1));
}

/** @type {(board: Board, club: Club) => Promise<void>} */
const openGame = async ({ page }, club) => visit(page, `/g/${(await club.read()).tables[0].game}`);

/** @type {Record<string, Screen>} */
export const HEAT_BOARDS = {
  async heat(board) {
    const club = await playing(board);
    await club.race(0, 0);
    await openGame(board, club);
  },
  async "heat, stopped"(board) {
    const club = await playing(board);
    await club.race(1, 3);
    await club.stop();
    await openGame(board, club);
  },
};

/** @type {Record<string, Screen>} */
export const TOURNAMENT_PAGES = {
  async "new tournament"(board) {
    await visit(board.page, "/");
    await board.press(board.words.home.friends);
    await board.press(board.words.tournament.for_a_class);
    await expect(board.button(board.words.tournament.create)).toBeVisible();
  },
  lobby: async (board) => visit(board.page, (await hosting(board)).path),
  async races(board) {
    const club = await hosting(board);
    await club.race(1, 3);
    await visit(board.page, club.path);
  },
  async "standings of a tournament"(board) {
    const club = await hosting(board);
    await club.race(3, 3);
    await visit(board.page, (await club.stop(), club.path));
  },
  async "podium of a tournament"(board) {
    const club = await hosting(board, 6);
    await club.race(2, 3);
    await club.stop();
    await club.order("finish");
    await visit(board.page, club.path);
  },
  async "one entrant"(board) {
    await visit(board.page, (await hosting(board, 2)).path);
    await board.press(board.words.table.title);
    await board.sheet.locator(".entrants button").first().click();
    await board.press(board.words.tournament.remove);
  },
  "way in": async ({ page }) => visit(page, (await Club.open(page, { ...SETTINGS, isHost: false })).path),
  async "between heats"(board) {
    const club = await playing(board);
    await club.race(1, 3);
    await club.stop();
    await visit(board.page, club.path);
  },
};
