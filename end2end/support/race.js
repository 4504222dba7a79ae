// Playing a game to its end. Few of its steps are made on the screen, so a long game costs little more than a short one.
import { nextStep } from "./engine.js";
import { QUICKLY, call, expect } from "./fixtures.js";

/** @typedef {import("./board.js").Board} Board */

/**
 * Waits until a person is to play or the game is over, and gives their board and its view.
 * @param {Board[]} boards
 */
export async function nextTurn(boards) {
  let turn;
  const look = async () => {
    const turns = await Promise.all(boards.map(async (board) => ({ board, view: await board.view() })));
    turn = turns.find(({ view }) => view.position.winner || view.mine.includes(view.position.to_act));
    return turn;
  };
  await expect.poll(look, { message: "a person's turn, or the end", ...QUICKLY }).toBeDefined();
  return turn;
}

/**
 * Makes the adept's steps for everyone at `boards`, and gives the last position. The first few steps of each kind are
 * made on the screen, wherever they fall. The others go straight to the server, and the pages follow.
 * @param {Board[]} boards
 * @param {number} [byHand] how many of each kind
 */
export async function finish(boards, byHand = 1) {
  const counts = new Map();
  for (;;) {
    const { board, view } = await nextTurn(boards);
    if (view.position.winner) return view.position;
    const step = await nextStep(await board.record());
    const kind = `${view.position.phase} ${step.match(/gives|paying|discards|advances|receives|robs|calls|takes|passes/g)}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    if (counts.get(kind) <= byHand) await board.playOne(step);
    else await call(board.page, "play", { id: view.id, version: view.version, step });
  }
}
