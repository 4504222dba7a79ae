// Checks that each layer of src/ names only the layers below it, that the lowest have no I/O, clock or Leptos, and that
// no files or folders import each other in a circle.
import { readFileSync } from "node:fs";
import { importsOf, modules } from "./rust-imports.js";

const LEAVES = ["named", "advice"];

/** @type {Record<string, string[]>} */
const MAY_USE = {
  named: [],
  rules: ["named"],
  record: ["named", "rules"],
  advice: ["named", "rules", "record"],
  bot: [...LEAVES, "rules"],
  coach: [...LEAVES, "rules", "record", "bot"],
  adventure: [...LEAVES, "rules", "record"],
  table: [...LEAVES, "rules", "record", "adventure"],
  tournament: [...LEAVES, "rules", "record", "table"],
  session: [...LEAVES, "rules", "record", "table"],
  progress: [...LEAVES, "rules", "coach", "adventure", "table"],
  page: [...LEAVES, "rules", "adventure", "table", "tournament", "progress"],
  device: [...LEAVES, "rules", "record", "bot", "coach", "table", "progress", "page"],
  api: [...LEAVES, "rules", "record", "table", "tournament", "progress", "server"],
  ui: [...LEAVES, "rules", "record", "adventure", "table", "tournament", "session", "progress", "page", "api"],
  server: [...LEAVES, "rules", "record", "bot", "coach", "table", "tournament", "progress", "page", "api", "ui"],
  cli: [...LEAVES, "rules", "record", "bot", "coach", "table", "server"],
};

const PURE = [...LEAVES, "rules", "record", "bot", "coach", "adventure", "table", "tournament", "session", "progress", "page", "device"];
/** A game's page is not sent these groups of texts. */
const NOT_IN_GAME = JSON.parse(readFileSync("build/texts.rs", "utf8").match(/NOT_IN_GAME: .* =\s*(\[[^\]]*\]);/)[1].replace(/,\s*\]/, "]"));
const IN_GAME = /^ui\/(board|live|ending|parts\/(?!join_form)|pages\/game|new_game\/start)/;
const IMPURE_STD = ["env", "fs", "io", "net", "os", "process", "thread"];
const IMPURE =
  /\b(?:leptos\w*|server_fn|web_sys|js_sys|axum|tokio|sqlx|tracing|rayon)::|\b(?:Instant|SystemTime|ThreadRng|SysRng)\b|\brand::(?:rng|random\w*|make_rng)\b|\b(?:e?print(?:ln)?|dbg)!/g;

/**
 * The first word of each path under `prefix`, be it `prefix::a::b` or `prefix::{a::{b, c}, d}`.
 * @param {string} text
 * @param {string} prefix a pattern
 */
function namesUnder(text, prefix) {
  const names = [];
  for (const match of text.matchAll(new RegExp(`(?<!\\w|\\w::)${prefix}::`, "g"))) {
    let depth = 0;
    let previous = "";
    for (const [token] of text.slice(match.index + match[0].length).matchAll(/\w+|\S/g)) {
      if (token === "{") depth += 1;
      else if (token === "}") depth -= 1;
      else if (depth === 0 || (depth === 1 && "{,".includes(previous))) names.push(token);
      if (depth === 0) break;
      previous = token;
    }
  }
  return names;
}

/** @param {import("./rust-imports.js").Module} module */
function faults({ file, place, code: text }) {
  const layer = place[0];
  if (!(layer in MAY_USE)) return [`${layer} is not a layer that scripts/layers.js knows`];

  const used = namesUnder(text, `(?:crate|${place.map(() => "super").join("::")})`);
  const forbidden = used.filter((name) => name === "*" || (name in MAY_USE && ![layer, ...MAY_USE[layer]].includes(name)));
  if (PURE.includes(layer)) {
    forbidden.push(...namesUnder(text, "std").filter((name) => IMPURE_STD.includes(name)), ...(text.match(IMPURE) ?? []));
  }
  if (IN_GAME.test(file)) forbidden.push(...NOT_IN_GAME.filter((group) => text.includes(`tr!(${group}.`)).map((group) => `the texts of "${group}" here`));
  return [...new Set(forbidden)].map((name) => `${layer} may not use ${name}`);
}

/**
 * What each file or folder imports from those beside it, with an example. An import between two folders' files counts
 * as one between the folders, so any circle of files shows here too.
 */
function importsAmongNeighbours() {
  /** @type {Map<string, Map<string, string>>} */
  const graph = new Map();
  for (const module of modules) {
    for (const [source, name] of importsOf(module)) {
      // A server function's body runs on the server, which in turn serves `api`.
      if (module.place[0] === "api" && source.place[0] === "server") continue;
      const shared = [...module.place, ""].findIndex((part, index) => part !== source.place[index]);
      const [from, to] = [module, source].map(({ place }) => place.slice(0, shared + 1).join("/"));
      graph.set(from, (graph.get(from) ?? new Map()).set(to, `src/${module.file} takes ${name} from src/${source.file}`));
    }
  }
  return graph;
}

/**
 * Each circle that a depth-first walk closes, in words.
 * @param {Map<string, Map<string, string>>} graph
 */
function circles(graph) {
  const found = [];
  const visited = new Set();
  /** @type {(node: string, trail: string[]) => void} */
  const visit = (node, trail) => {
    if (trail.includes(node)) {
      const circle = trail.slice(trail.indexOf(node));
      const imports = circle.map((from, index) => graph.get(from).get(circle[index + 1] ?? node));
      found.push([`a circle of imports: ${[...circle, node].join(" -> ")}`, ...imports].join("\n  "));
    }
    if (visited.has(node)) return;
    visited.add(node);
    for (const next of graph.get(node)?.keys() ?? []) visit(next, [...trail, node]);
  };
  for (const node of graph.keys()) visit(node, []);
  return found;
}

const layerFaults = modules.flatMap((module) => faults(module).map((fault) => `src/${module.file}: ${fault}`));
for (const fault of [...layerFaults, ...circles(importsAmongNeighbours())]) {
  console.error(fault);
  process.exitCode = 1;
}
