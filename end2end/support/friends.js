import { Board } from "./board.js";
import { visit } from "./fixtures.js";

/**
 * Opens a game's link on `page`, and takes a seat.
 * @param {import("@playwright/test").Page} page
 * @param {string} id
 * @param {string} team as on the button, such as "Brown"
 */
export async function join(page, id, team) {
  const board = new Board(page);
  await visit(page, `/g/${id}`);
  await board.press(`Join as ${team}`);
  await page.getByRole("button", { name: `Join as ${team}` }).waitFor({ state: "detached" });
  return board;
}

/**
 * Pink's and brown's boards, on two devices, in a game that goes on from `record`.
 * @param {import("@playwright/test").Page} host
 * @param {import("@playwright/test").Page} guest
 * @param {string} record
 */
export async function twoFriends(host, guest, record) {
  const pink = await new Board(host).open(record, { brown: "invite" });
  const brown = await join(guest, pink.id, "Brown");
  await Promise.all([pink, brown].map((board) => board.sheet.waitFor({ state: "hidden" })));
  return [pink, brown];
}

/** @param {Board} board */
export async function openPlayers(board) {
  await board.press(board.words.menu.title);
  await board.press(board.words.table.title);
}
