// Playing with no network, measured in Chromium on loopback. Prints one JSON line; docs/performance.md has the method.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Board } from "../end2end/support/board.js";
import { createGame, visit } from "../end2end/support/fixtures.js";
import { firstVisit, offlineReady, playHint } from "../end2end/support/offline.js";
import { inStudio } from "../end2end/support/studio.js";
import { MID_RANGE, frameRates, rank, slowDown } from "./phone.js";

/** @typedef {import("../end2end/support/studio.js").NewDevice} NewDevice */

const SITE = "target/site/worker";
const GLUE = join(process.env.CARGO_TARGET_DIR ?? "target", "front/worker/referee.js");
const GAMES = 6;
const SECONDS = 25;

/** @param {NewDevice} newDevice */
async function readiness(newDevice) {
  const times = [];
  while (times.length < 5) {
    const page = await newDevice(MID_RANGE);
    await firstVisit(page);
    times.push(await page.evaluate(() => performance.now()));
    await page.close();
  }
  const sizes = ["referee.wasm", "offline.js"].map((file) => statSync(`${SITE}/${file}.br`).size);
  return { ready_ms: rank(times), worker_bytes: sizes[0] + sizes[1] };
}

/**
 * In the page: plays games of four archmages, and times the referee's answer to a hint at the start of each turn.
 * @param {{ glue: string, wasm: string, games: number }} given
 */
async function timeTurns({ glue, wasm, games }) {
  const referee = await import(URL.createObjectURL(new Blob([glue], { type: "text/javascript" })));
  await referee.default({ module_or_path: fetch(`data:application/wasm;base64,${wasm}`) });
  const run = (answer, entries = {}) => JSON.parse(referee.run(JSON.stringify({ answer }), JSON.stringify(entries), 0));
  const seats = (player) => ["pink", "brown", "black", "white"].map((team) => ({ team, player }));
  const times = [];
  for (let count = 0; count < games; count++) {
    const { start, steps } = run({ call: "create", seats: seats("archmage") }).answer;
    const turns = steps.flatMap((step, at) => (/passes$|draws/.test(steps[at - 1]) && !step.includes("draws") ? [at] : []));
    for (const at of turns) {
      const { writes, answer } = run({ call: "create", seats: seats("here"), record: `${start}\n${steps.slice(0, at).join("\n")}` });
      // A turn with no choice in it has been played already.
      if (answer.steps.length > at) continue;
      const began = performance.now();
      const { status } = run({ call: "hint", id: answer.id, version: 1 }, writes);
      if (status !== 200) throw new Error(`a hint was refused with ${status}`);
      times.push(performance.now() - began);
    }
  }
  return times;
}

/**
 * Chromium slows no worker down, so the worker's WASM runs in a page.
 * @param {NewDevice} newDevice
 */
async function thinking(newDevice) {
  const page = await newDevice();
  await slowDown(page);
  const times = await page.evaluate(timeTurns, { glue: readFileSync(GLUE, "utf8"), wasm: readFileSync(`${SITE}/referee.wasm`, "base64"), games: GAMES });
  await page.close();
  return { turns: times.length, turn_p50_ms: rank(times), turn_p99_ms: rank(times, 0.99) };
}

/** @type {(newDevice: NewDevice, beforePlay: () => Promise<unknown>) => Promise<number>} */
async function framesInPlay(newDevice, beforePlay) {
  const board = new Board(await newDevice(MID_RANGE));
  const { id } = await createGame(board.page, { pink: "here", brown: "archmage", black: "archmage", white: "archmage" });
  await visit(board.page, `/g/${id}`);
  await offlineReady(board.page);
  await beforePlay();
  const play = async () => {
    for (const end = Date.now() + 1000 * SECONDS; Date.now() < end && (await board.turn()) !== "over"; ) await playHint(board);
  };
  return (await frameRates(board.page, play))[1];
}

await inStudio(async (newDevice, server) => {
  const figures = { ...(await readiness(newDevice)), ...(await thinking(newDevice)) };
  const online_fps = await framesInPlay(newDevice, async () => {});
  const offline_fps = await framesInPlay(newDevice, () => server.kill());
  console.log(JSON.stringify({ ...figures, online_fps, offline_fps }));
});
