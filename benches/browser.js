// What a player feels, measured in Chromium on loopback, in turns with the last release. Prints one JSON line, with the
// release's figures under `release`; docs/performance.md has the method.
//
//   node benches/browser.js [--rounds N] [PART...]
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createGame, visit } from "../end2end/support/fixtures.js";
import { sample } from "../end2end/support/records.js";
import { inStudio } from "../end2end/support/studio.js";
import { firstVisit, homeToBoard } from "./loading.js";
import { MID_RANGE, frameRates, rank } from "./phone.js";
import { prompts } from "./prompts.js";
import { relay, tapping } from "./taps.js";

/** @typedef {import("../end2end/support/studio.js").NewDevice} NewDevice */
/** @typedef {Record<string, number>} Figures */

/** @param {NewDevice} newDevice */
async function animation(newDevice) {
  const page = await newDevice(MID_RANGE);
  const { id } = await createGame(page, { pink: "here", brown: "here" }, { record: sample("whole-game") });
  await visit(page, `/g/${id}/replay`);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const [fps, all_fps] = await frameRates(page, () => page.waitForTimeout(30_000));
  const bare = await newDevice(MID_RANGE);
  await bare.setContent("<style>@keyframes a { to { translate: 300px } }</style><h1 style='animation: a 1s infinite'>•</h1>");
  const [bare_fps] = await frameRates(bare, () => bare.waitForTimeout(5000));
  return { fps, all_fps, bare_fps };
}

const PARTS = {
  tapping: { measure: tapping, rounds: 3 },
  animation: { measure: animation, rounds: 3 },
  homeToBoard: { measure: homeToBoard, rounds: 5 },
  firstVisit: { measure: firstVisit, rounds: 5 },
  prompts: { measure: prompts, rounds: 3 },
  relay: { measure: relay, rounds: 1 },
};

/** @type {(runs: Figures[]) => Figures} */
const medians = (runs) => Object.fromEntries(Object.keys(runs[0]).map((name) => [name, rank(runs.map((run) => run[name]))]));

/**
 * The median figures of each program. They take turns at going first, as the machine's speed drifts.
 * @type {(measures: (() => Promise<Figures>)[], rounds: number) => Promise<Figures[]>}
 */
async function inTurns(measures, rounds) {
  const programs = measures.map((measure) => ({ measure, runs: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { measure, runs } of round % 2 ? programs.toReversed() : programs) runs.push(await measure());
  }
  return programs.map(({ runs }) => medians(runs));
}

const { values: options, positionals } = parseArgs({ options: { rounds: { type: "string" } }, allowPositionals: true });
const asked = positionals.length ? positionals : Object.keys(PARTS);
if (!asked.every((name) => Object.hasOwn(PARTS, name)) || !/^[1-9]\d*$/.test(options.rounds ?? "1")) {
  console.error(`usage: node benches/browser.js [--rounds N] [${Object.keys(PARTS).join("] [")}]`);
  process.exit(2);
}

const finder = fileURLToPath(new URL("../scripts/bench-release", import.meta.url));
const lastRelease = execFileSync(finder, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
const figures = { release: {} };
await inStudio(async (...today) => {
  await inStudio(async (...released) => {
    for (const { measure, rounds } of asked.map((name) => PARTS[name])) {
      const [ours, theirs] = await inTurns([() => measure(...today), () => measure(...released)], Number(options.rounds ?? rounds));
      Object.assign(figures, ours);
      Object.assign(figures.release, theirs);
    }
  }, lastRelease);
});
console.log(JSON.stringify(figures));
