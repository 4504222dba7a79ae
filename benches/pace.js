// How long bots keep a player waiting, over whole games with animations on. Prints one JSON line.
import { Board } from "../end2end/support/board.js";
import { PHONE } from "../end2end/support/browser.js";
import { createGame, visit } from "../end2end/support/fixtures.js";
import { inStudio } from "../end2end/support/studio.js";

/** @typedef {import("../end2end/support/studio.js").NewDevice} NewDevice */

const GAMES = 4;
const TABLES = { one_bot: ["brown"], three_bots: ["brown", "black", "white"] };

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** In the page: adds up, for each round on screen, the seconds in which steps are being shown or another is to act. */
function watchWaits() {
  const waits = (window.waits = []);
  const root = document.querySelector("main");
  let [since, waitingIn] = [0, 0];
  const look = () => {
    const now = performance.now() / 1000;
    if (waitingIn) waits[waitingIn - 1] = (waits[waitingIn - 1] ?? 0) + now - since;
    const isWaiting = root.dataset.phase !== "over" && (root.dataset.busy === "true" || !root.dataset.acting);
    [since, waitingIn] = [now, isWaiting ? Number(root.dataset.round) : 0];
  };
  new MutationObserver(look).observe(root, { attributes: true });
  look();
}

/**
 * The wait in each round of one game. The player makes the adept's steps one by one, and never plans ahead or skips.
 * @type {(newDevice: NewDevice, bots: string[]) => Promise<number[]>}
 */
async function game(newDevice, bots) {
  const page = await newDevice(PHONE);
  const { id } = await createGame(page, { pink: "here", ...Object.fromEntries(bots.map((team) => [team, "adept"])) });
  await visit(page, `/g/${id}`);
  await page.evaluate(watchWaits);
  const board = new Board(page);
  // With animations on, the screen can be many seconds behind the server.
  while ((await board.turn()) !== "over") {
    await board.playOne();
    await board.rest();
  }
  const { round } = (await board.view()).position;
  const waits = await page.evaluate(() => window.waits);
  await page.close();
  return Array.from({ length: round }, (_, index) => waits[index] ?? 0);
}

await inStudio(async (newDevice) => {
  const figures = {};
  for (const [table, bots] of Object.entries(TABLES)) {
    const games = await Promise.all(Array.from({ length: GAMES }, () => game(newDevice, bots)));
    const rounds = games.flat();
    figures[table] = { opening_s: mean(games.flatMap((waits) => waits.slice(0, 3))), whole_s: mean(rounds), longest_s: Math.max(...rounds) };
  }
  console.log(JSON.stringify(figures));
});
