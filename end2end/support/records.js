// Records to start from, and what the program's command line says of one. No rule is written here.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PROGRAM } from "./server.js";

export const KINDS = ["gnome", "lutin", "ogre"];
export const SHORT = "red blue yellow";

/** @param {string} record */
export const positionOf = (record) => JSON.parse(execFileSync(PROGRAM, ["replay", "-", "--json"], { input: record, encoding: "utf8" }));

/** @param {string} record */
export const stepsOf = (record) => record.split("\n").filter((line) => /^(pink|brown|black|white|bag) /.test(line));

/**
 * A record of `tests/records`.
 * @param {string} name
 * @param {number} [dropped] how many of its last steps to leave out
 */
export function sample(name, dropped = 0) {
  const lines = readFileSync(new URL(`../../tests/records/${name}.fairy`, import.meta.url), "utf8").trim().split("\n");
  return `${lines.slice(0, lines.length - dropped).join("\n")}\n`;
}

/** @param {string} record */
export const teamsOf = (record) => record.match(/^teams: ([a-z ]+)/m)[1].trim().split(" ");

/**
 * A first round, up to the first team's turn in `phase`.
 * @param {Record<string, string[]>} teams for each, the place and manas of its three runners, such as "2 red blue"
 * @param {"supply" | "movement" | "theft"} [phase]
 */
export function scene(teams, phase = "supply") {
  const names = Object.keys(teams);
  const runners = names.flatMap((team) => teams[team].map((text, index) => [`${team} ${KINDS[index]}`, ...text.split(" ")]));
  const passes = Array(["supply", "movement", "theft"].indexOf(phase)).fill(names).flat();
  return [
    "fairy-race 1",
    `teams: ${names.join(" ")}`,
    ...runners.map(([runner, place, , ...held]) => `start ${runner}: ${place} ${held.join(" ")}`),
    ...runners.map(([runner, , drawn]) => `${runner} draws ${drawn}`),
    ...passes.map((team) => `${team} passes`),
    "",
  ].join("\n");
}

/** Pink's gnome gives to the ogre for free; the ogre pays 1 to give back; the lutin is out of reach of both. */
export const GIFTS = scene({ pink: ["0 red red blue", "5 red", "1 red blue yellow"], brown: ["2 yellow", "2 red", "2 blue"] });

/** Everyone is on the start line, with a mana to give and one to risk. */
const START = { pink: ["0 red blue", "0 red yellow", "0 yellow blue"], brown: ["0 red blue", "0 red yellow", "0 blue yellow"] };
export const SUPPLY = scene(START);
/** A step that pink can make in `SUPPLY`. */
export const GIFT = "pink gnome gives lutin blue";
export const MOVEMENT = scene(START, "movement");
export const THEFT = scene(START, "theft");
export const CALL = `${THEFT}pink ogre robs brown gnome calling red\n`;
export const TAKE = `${CALL}brown calls blue\nbag shows red\n`;

const BYSTANDERS = ["2 yellow", "2 red", "2 blue"];
/** Everyone can pay, and the lutin would leave the gnome's reach. */
export const RUNAWAY = scene({ pink: ["0 red", "4 red", "0 red blue"], brown: BYSTANDERS });

/** @type {(rules: string, record: string) => string} */
const under = (rules, record) => record.replace("teams:", `rules: ${rules}\nteams:`);
/** Pink's gnome is home, with three manas to pick. */
export const CHOSEN_BONUS = `${under("chosen-bonus", scene({ pink: ["8 red blue", "4 blue", "0 yellow"], brown: BYSTANDERS }, "movement"))}pink gnome advances\n`;
/** Pink's gnome is full, lacks red, and is out of reach. */
export const STUCK_FULL = under("full-fioles-wait", scene({ pink: ["4 blue blue yellow", "0 red", "0 red"], brown: BYSTANDERS }));

/** Whatever is drawn, pink wins in round 2, once its gnome has given the ogre a blue. The others can rob its lutin. */
export const SPRINT = scene({ pink: ["1 blue blue yellow", "0 yellow", "1 yellow yellow"], brown: ["0 yellow", "0 yellow", "0 blue"] }).replace("teams:", `dungeon: ${SHORT}\nteams:`);
