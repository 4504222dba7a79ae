// Prints the results of scripts/bench as Markdown. Where there were several rounds, it gives the median and the range.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {Record<string, any>} Figures */

/** @param {string} name */
const read = (name) => readFileSync(join(process.argv[2], name), "utf8");

/** @type {(name: string) => Figures[]} */
const rounds = (name) => read(`${name}.jsonl`).trim().split("\n").map((line) => JSON.parse(line));

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** @param {number} value */
const short = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number[]} values */
const spread = (values) => `${short(median(values))} (${short(Math.min(...values))} to ${short(Math.max(...values))})`;

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @type {(measure: string, ours: number[], theirs: number[]) => void} */
const compare = (measure, ours, theirs) => row(measure, spread(ours), spread(theirs), short(median(ours) / median(theirs)));

const peer = rounds("peer");
const flood = rounds("flood");
const [age] = rounds("age");
const [crowd] = rounds("crowd");
const [page] = rounds("browser");
const [offline] = rounds("offline");
const [pace] = rounds("pace");

/**
 * One figure in every round: ours, then boardgame.io's.
 * @param {string} figure
 */
const both = (figure) => /** @type {const} */ ([flood.map((run) => run[figure]), peer.map((run) => run.server[1][figure])]);

/**
 * The median rate of a case of benches/rules in each round. Under a case's line, divan prints the fastest, slowest, median and mean rates.
 * @param {string} name
 */
function ratesOf(name) {
  const lines = new RegExp(`─ ${name} .*\\n(?:.*?[\\d.]+ Mitem){2}.*?([\\d.]+) Mitem`, "g");
  return [...read("rules.txt").matchAll(lines)].map((match) => Number(match[1]));
}

row("measure", "Fairy Race", "boardgame.io", "ratio");
row("---", "---", "---", "---");
const bare = peer.map((run) => run.playouts.bare_steps_per_s / 1e6);
compare("rules, millions of random steps a second", ratesOf("4"), bare);
compare("moves a second, 100 games", ...both("moves_per_s"));
compare("server CPU a move, ms", ...both("server_cpu_ms_per_move"));
compare("p99 from move to opponent, ms", ...both("p99_ms"));
compare("memory, MiB", ...both("server_rss_mib"));
row("cores used by the server", ...both("server_cores").map(spread), "");
row("cores used by the load", ...both("clients_cores").map(spread), "");

console.log();
row("100 games on", "moves a second", "p99, ms", "servers' CPU a move, ms", "PostgreSQL's, ms");
row("---", "---", "---", "---", "---");
for (const [database, file] of [["SQLite", "flood"], ["PostgreSQL, one server", "postgres-1"], ["PostgreSQL, two servers", "postgres-2"]]) {
  const figures = ["moves_per_s", "p99_ms", "server_cpu_ms_per_move", "database_cpu_ms_per_move"];
  const runs = rounds(file);
  const cells = figures.map((figure) => {
    const values = runs.map((run) => run[figure]);
    return values[0] ? spread(values) : "";
  });
  row(database, ...cells);
}

console.log();
row("house rule", "millions of random steps a second", "ratio to none");
row("---", "---", "---");
for (const rule of ["safe-start", "full-fioles-wait", "chosen-bonus"]) {
  row(rule, spread(ratesOf(rule)), short(median(ratesOf(rule)) / median(ratesOf("4"))));
}

console.log();
row("measure", "result");
row("---", "---");
row(`5,000 games, ${short(crowd.moves_per_s)} moves a second: p99, ms`, `${short(crowd.p99_ms)} (median ${short(crowd.p50_ms)})`);
row("the same: peak memory, MiB", short(crowd.server_peak_mib));
row("the same: memory every 30 s, MiB", crowd.rss_mib_by_fifths.map(short).join(", "));
row("the same: cores used by the server", short(crowd.server_cores));
row("the same: games that differ after a SIGKILL", `${crowd.lost} of ${crowd.games.toLocaleString("en")}`);
row("CPU a move in a new game, ms", short(age.new_ms));
for (const [measure, ms] of [["past step 3,000", age.long_ms], [`with ${short(age.stored)} games stored`, age.stored_ms]]) {
  row(`CPU a move ${measure}, ms`, `${short(ms)}, or ${short(ms / age.new_ms)} times`);
}
const { alone, meanwhile, erasures, wiped_s: wiped } = age.erasing;
row(`the same, ${short(alone.moves_per_s)} moves a second: p99 and longest, ms`, `${short(alone.p99_ms)} and ${short(alone.longest_ms)}`);
row(`the same, during ${erasures} erasures`, `${short(meanwhile.p99_ms)} and ${short(meanwhile.longest_ms)}`);
row(`from the last erasure until ${short(age.stored_mib)} MiB of files hold no trace, s`, short(wiped));

const [heats] = rounds("tournaments");
console.log();
row(`${heats.tournaments} tournaments of ${heats.players}`, "result", "beside", "ratio");
row("---", "---", "---", "---");
/** @type {(measure: string, ours: number, other: string, theirs: number) => void} */
const inHeats = (measure, ours, other, theirs) => row(measure, short(ours), `${other}: ${short(theirs)}`, short(ours / theirs));
inHeats("from Start to the last board of all, ms", heats.last_ms, "one tournament alone", heats.alone_ms);
inHeats("a move's p99, ms", heats.in_heats.p99_ms, `${heats.tables} ordinary games`, heats.plain.p99_ms);
inHeats("the same", heats.in_heats.p99_ms, "the crowd of 5,000", crowd.p99_ms);
inHeats("cores used by the server", heats.in_heats.server_cores, `${heats.tables} ordinary games`, heats.plain.server_cores);

console.log();
row("measure", "now", "last release", "ratio", "beside");
row("---", "---", "---", "---", "---");
/** @type {(measure: string, figure: string, beside?: string, unit?: number) => void} */
function besideRelease(measure, figure, beside = "", unit = 1) {
  const now = page[figure] / unit;
  const released = page.release[figure] / unit;
  row(measure, short(now), short(released), short(now / released), beside);
}
besideRelease("phone: a tap that gives a mana, times a page of one button", "give_ratio", `that page: ${short(page.bare_tap_ms)} ms`);
besideRelease("phone: frames a second, with the starts of steps", "all_fps", `while anything moves: ${short(page.fps)}; a page of one moving dot: ${short(page.bare_fps)}`);
besideRelease("phone: from a first visit to the home page to a playable board, ms", "home_ms", `the tap comes at ${short(page.home_tap_ms)}`);
besideRelease("KB before a game's page takes input", "bytes", "", 1000);
besideRelease("phone: that page's board visible, ms", "visible_ms");
besideRelease("phone: playable, ms", "playable_ms", `the bytes alone: ${short(page.transfer_ms)}`);
besideRelease("phone: a tap that picks a mana up, ms", "pick_ms");
besideRelease("phone: a tap that gives it, ms", "give_ms");
besideRelease("prompts a round, for four who follow the gold button", "prompts");
besideRelease("those of them that are about a theft", "theft_prompts");
besideRelease("from a move to the opponent's page, ms", "relay_ms", `drawn: ${short(page.relay_frame_ms)}; an empty request: ${short(page.round_trip_ms)}`);

console.log();
row("measure", "result", "beside");
row("---", "---", "---");
row("from a first visit to ready for no network, ms", short(offline.ready_ms), "");
row("the service worker with its WASM, KB", short(offline.worker_bytes / 1000), "");
row(`phone: the archmage's turn with its reason, p99 of ${offline.turns}, ms`, short(offline.turn_p99_ms), `median: ${short(offline.turn_p50_ms)}`);
row("phone: frames a second against three archmages, offline", short(offline.offline_fps), `through the server: ${short(offline.online_fps)}`);

console.log();
row("seconds of waiting in a round", "first three rounds", "whole games", "longest round");
row("---", "---", "---", "---");
for (const [table, { opening_s, whole_s, longest_s }] of [["against one bot", pace.one_bot], ["against three", pace.three_bots]]) {
  row(table, ...[opening_s, whole_s, longest_s].map((seconds) => seconds.toFixed(1)));
}
