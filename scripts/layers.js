// Checks that each layer of src/ names only the layers below it, and that the lowest have no I/O, clock or Leptos.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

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
 * Without comments, text and the tests at the end of the file.
 * @param {string} source
 */
function code(source) {
  const ignored = /\/\/.*|\/\*[^]*?\*\/|\br(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'/g;
  return source.replace(ignored, "").replace(/^#\[cfg\(test\)\]\s*(?:pub\S* )?mod \w+ \{[^]*/m, "");
}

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

/**
 * @param {string} file a path under src/
 * @param {string} text
 */
function faults(file, text) {
  const modules = file.replace(/(\/mod)?\.rs$/, "").split("/");
  const layer = modules[0];
  if (!(layer in MAY_USE)) return [`${layer} is not a layer that scripts/layers.js knows`];

  const used = namesUnder(text, `(?:crate|${modules.map(() => "super").join("::")})`);
  const forbidden = used.filter((name) => name === "*" || (name in MAY_USE && ![layer, ...MAY_USE[layer]].includes(name)));
  if (PURE.includes(layer)) {
    forbidden.push(...namesUnder(text, "std").filter((name) => IMPURE_STD.includes(name)), ...(text.match(IMPURE) ?? []));
  }
  if (IN_GAME.test(file)) forbidden.push(...NOT_IN_GAME.filter((group) => text.includes(`tr!(${group}.`)).map((group) => `the texts of "${group}" here`));
  return [...new Set(forbidden)].map((name) => `${layer} may not use ${name}`);
}

for (const file of readdirSync("src", { recursive: true, encoding: "utf8" })) {
  if (!file.endsWith(".rs") || /^(game|lib|main)\.rs$|\/tests(\.rs$|\/)/.test(file)) continue;
  for (const fault of faults(file, code(readFileSync(join("src", file), "utf8")))) {
    console.error(`src/${file}: ${fault}`);
    process.exitCode = 1;
  }
}
