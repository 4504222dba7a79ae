// Reads which files of src/ each Rust file imports from. It goes by the text alone, so it misses a method whose type
// is never named, and a path that a macro makes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Path such as `super::a::B`, which `use` may give a name to
 * @property {string[]} words
 * @property {string} name its last word, or what follows `as`
 *
 * @typedef {object} Module
 * @property {string} file its path under src/
 * @property {string[]} place its path in the crate
 * @property {string} code
 * @property {Path[]} uses all that its `use` lines name
 * @property {Path[]} needs the paths that its own code names, which leaves out what it only re-exports
 */

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|\br(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'/g;
const TESTS_AT_THE_END = /^#\[cfg\(test\)\]\s*(?:pub\S* )?mod \w+ \{[^]*/m;
const USE = /(\bpub\S* )?\buse ([^;<]+);/g;

/**
 * Each path of a `use`: `a::{b, c::D}` holds `a::b` and `a::c::D`.
 * @param {string} tree
 * @returns {Path[]}
 */
function pathsIn(tree) {
  const paths = [];
  /** @type {string[][]} */
  const prefixes = [[]];
  let words = [];
  for (const [token, word, alias] of `${tree},`.matchAll(/(\w+|\*)(?:\s+as\s+(\w+))?|[{},]/g)) {
    if (word) words.push({ word, alias });
    if (word || (words.length === 0 && token === ",")) continue;

    const path = [...prefixes.at(-1), ...words.map((each) => each.word)];
    if (path.at(-1) === "self") path.pop();
    if (token === "{") prefixes.push(path);
    else if (words.length > 0) paths.push({ words: path, name: words.at(-1).alias ?? path.at(-1) });
    if (token === "}") prefixes.pop();
    words = [];
  }
  return paths;
}

/**
 * @param {string} file
 * @returns {Module}
 */
function readModule(file) {
  const code = readFileSync(join("src", file), "utf8").replace(NOT_CODE, "").replace(TESTS_AT_THE_END, "");
  const body = code.replace(USE, "");
  const wordsOfBody = new Set(body.match(/\w+/g));
  const uses = [];
  const needs = (body.match(/\w+(?:::\w+)+/g) ?? []).flatMap(pathsIn);
  for (const [, isPublic, tree] of code.matchAll(USE)) {
    const paths = pathsIn(tree);
    uses.push(...paths);
    needs.push(...paths.filter((path) => !isPublic || wordsOfBody.has(path.name)));
  }
  return { file, place: file.replace(/(\/mod)?\.rs$/, "").split("/"), code, uses, needs };
}

/** Every module of src/ but the crates' roots and the tests. */
export const modules = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".rs") && !/^(game|lib|main)\.rs$|\/tests(\.rs$|\/)/.test(file))
  .sort()
  .map(readModule);

const byPlace = new Map(modules.map((module) => [module.place.join("::"), module]));

/** @param {string[]} place */
const moduleAt = (place) => byPlace.get(place.join("::"));

/**
 * The module that defines what `words` names at `place`, through any re-exports. Nothing, if it is not there.
 * @param {string[]} place
 * @param {string[]} words
 * @param {Path[]} followed the `use` lines that led here, none of which is followed twice
 * @returns {Module | undefined}
 */
function definer(place, words, followed = []) {
  const [first, ...rest] = words;
  const module = moduleAt(place);
  if (first === undefined || first === "*") return module;
  if (first === "crate") return definer([], rest, followed);
  if (first === "self") return definer(place, rest, followed);
  if (first === "super") return definer(place.slice(0, -1), rest, followed);
  if (moduleAt([...place, first])) return definer([...place, first], rest, followed);
  if (!module) return undefined;

  for (const use of module.uses.filter((each) => !followed.includes(each))) {
    if (use.name === first) return definer(place, [...use.words, ...rest], [...followed, use]);
    const throughGlob = use.name === "*" && definer(place, [...use.words.slice(0, -1), ...words], [...followed, use]);
    if (throughGlob) return throughGlob;
  }
  // Any other path names the module that holds the item, even one that a macro makes. A glob only may.
  const isGuess = followed.at(-1)?.name === "*";
  const definition = new RegExp(`\\b(?:struct|enum|trait|type|fn|const|static|named! \\{)\\s+${first}\\b`);
  return !isGuess || definition.test(module.code) ? module : undefined;
}

/**
 * The other modules that `module` imports from, each with one name that it takes.
 * @param {Module} module
 */
export function importsOf(module) {
  /** @type {Map<Module, string>} */
  const imports = new Map();
  for (const { words } of module.needs) {
    const source = definer(module.place, words);
    // Of `Table::open`, it is the type that is imported.
    const name = words.find((word) => /^[A-Z]/.test(word)) ?? words.at(-1);
    if (source && source !== module && !imports.has(source)) imports.set(source, name);
  }
  return imports;
}
