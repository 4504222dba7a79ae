// Prints the results of scripts/bench as Markdown. Where there were several rounds, it gives the median and the range.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {Record<string, any>} Figures */

/** @param {string} name */
const read = (name) => readFileSync(join(process.argv[2], name), "utf8");

/** @type {(name: string) => Figures[]} */
const rounds = (name) => read(`${name}.jsonl`).trim().split("\n").map((line) => JSON.parse(line));

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** @param {number} value */
const short = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number[]} values */
const spread = (values) => `${short(median(values))} (${short(Math.min(...values))} to ${short(Math.max(...values))})`;

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {boolean} met */
const verdict = (met) => (met ? "met" : "**missed**");

/**
 * A goal above 1 is a ratio to reach; one below 1, a ratio to stay under.
 * @type {(measure: string, ours: number[], theirs: number[], goal: number) => void}
 */
function compare(measure, ours, theirs, goal) {
  const ratio = median(ours) / median(theirs);
  const [bound, met] = goal > 1 ? ["at least", ratio >= goal] : ["at most", ratio <= goal];
  row(measure, spread(ours), spread(theirs), short(ratio), `${bound} ${short(goal)}: ${verdict(met)}`);
}

const [peer, flood, [age], [crowd], [page]] = ["peer", "flood", "age", "crowd", "browser"].map(rounds);
/** @param {string} figure */
const both = (figure) => /** @type {const} */ ([flood.map((run) => run[figure]), peer.map((run) => run.server[1][figure])]);
// Under divan's line for four teams come the fastest, slowest, median and mean rates.
const rates = [...read("rules.txt").matchAll(/─ 4 .*\n(?:.*?[\d.]+ Mitem){2}.*?([\d.]+) Mitem/g)];

row("measure", "Fairy Race", "boardgame.io", "ratio", "goal");
row("---", "---", "---", "---", "---");
const bare = peer.map((run) => run.playouts.bare_steps_per_s / 1e6);
compare("rules, millions of random steps a second", rates.map((match) => Number(match[1])), bare, 10);
compare("moves a second, 100 games", ...both("moves_per_s"), 3);
compare("server CPU a move, ms", ...both("server_cpu_ms_per_move"), 1 / 3);
compare("p99 from move to opponent, ms", ...both("p99_ms"), 1 / 3);
compare("memory, MiB", ...both("server_rss_mib"), 1 / 4);
row("cores used by the server", ...both("server_cores").map(spread), "", "");
row("cores used by the load", ...both("clients_cores").map(spread), "", "");

console.log();
row("measure", "result", "goal");
row("---", "---", "---");
const games = `5,000 games, ${short(crowd.moves_per_s)} moves a second`;
row(`${games}: p99, ms`, `${short(crowd.p99_ms)} (median ${short(crowd.p50_ms)})`, `under 50: ${verdict(crowd.p99_ms < 50)}`);
row("the same: peak memory, MiB", short(crowd.server_peak_mib), `under 400: ${verdict(crowd.server_peak_mib < 400)}`);
const memory = crowd.rss_mib_by_fifths;
row("the same: memory every 30 s, MiB", memory.map(short).join(", "), `flat, within 5% over the last minute: ${verdict(memory[4] < 1.05 * memory[2])}`);
row("the same: cores used by the server", short(crowd.server_cores), "");
row("the same: games that differ after a SIGKILL", `${crowd.lost} of ${crowd.games.toLocaleString("en")}`, `none: ${verdict(crowd.lost === 0)}`);
row("CPU a move in a new game, ms", short(age.new_ms), "");
for (const [measure, ms] of [["past step 3,000", age.long_ms], [`with ${short(age.stored)} games stored`, age.stored_ms]]) {
  const ratio = ms / age.new_ms;
  row(`CPU a move ${measure}, ms`, `${short(ms)}, or ${short(ratio)} times`, `within 1.5 times: ${verdict(ratio <= 1.5)}`);
}

/** @type {(measure: string, result: number, goal: number, beside: string) => void} */
const under = (measure, result, goal, beside) => row(measure, short(result), beside, `under ${short(goal)}: ${verdict(result < goal)}`);

console.log();
row("measure", "result", "beside", "goal");
row("---", "---", "---", "---");
under("first visit to a game, KB", page.bytes / 1000, 400, "");
under("phone: board visible, ms", page.visible_ms, 1500, "");
under("phone: playable, ms", page.playable_ms, 3500, `the bytes alone: ${short(page.transfer_ms)}`);
under("phone: a tap that picks a mana up, ms", page.pick_ms, 50, `a page of one button: ${short(page.bare_tap_ms)}`);
under("phone: a tap that gives it, ms", page.give_ms, 50, "the same");
const frames = `with the starts of steps: ${short(page.all_fps)}; a page of one moving dot: ${short(page.bare_fps)}`;
row("phone: frames a second while anything moves", short(page.fps), frames, `60: ${verdict(Math.round(page.fps) >= 60)}`);
const relay = `drawn: ${short(page.relay_frame_ms)}; an empty request: ${short(page.round_trip_ms)}`;
under("from a move to the opponent's page, ms", page.relay_ms, 20, relay);
