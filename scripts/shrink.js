// Optimises the pages' WASM in target/site, for the size at which it is sent.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = "target/site/pkg";
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"].map((name) => `--enable-${name}`);
// These passes make the file smaller, but it then compresses worse, and more is sent.
const SKIPPED = ["inlining-optimizing", "reorder-functions", "merge-similar-functions"].map((pass) => `--skip-pass=${pass}`);
// Rust's stack grows down towards address 0, so only an overflow would touch the lowest memory.
const PASSES = ["-Oz", ...SKIPPED, "--low-memory-unused", "--strip-producers"];
/** In the text format: a function's heading, and its body. */
const FUNCTION = /^( \(func .*\n)((?: {2}.*\n)*) \)\n/gm;

/** @type {(input: Buffer | string, output: string, ...options: string[]) => string} */
function wasmOpt(input, output, ...options) {
  return execFileSync("wasm-opt", ["-", "--output", output, "--quiet", ...FEATURES, ...options], { input, encoding: "utf8", maxBuffer: Infinity });
}

/**
 * Leptos 0.8 gives every view a second, asynchronous way to hydrate. `ui::start` never takes it, and no optimiser can
 * tell, as it is called through a pointer.
 * @param {string} text
 */
function withoutAsyncHydration(text) {
  // Only its entry point and its closures are emptied. Its inner functions must stay: the compiler merges functions that
  // are alike, so one may also serve code that does run. A closure holds the line that it would panic at, so is never merged.
  const part = /into_any13hydrate_async|(?:13hydrate_async|27new_with_async_value_erased)(?:28_\$u7b\$\$u7b\$closure\$u7d\$\$u7d\$)+17h/;
  return text.replace(FUNCTION, (whole, heading) => (part.test(heading) ? `${heading}  (unreachable)\n )\n` : whole));
}

/**
 * Functions with the same instructions compress best side by side.
 * @param {string} text
 */
function withLikeTogether(text) {
  const all = [...text.matchAll(FUNCTION)].map(([whole, , body]) => ({ whole, shape: body.replace(/\$\S+|\d+|\s+/g, "") }));
  all.sort((one, other) => Number(one.shape > other.shape) - Number(one.shape < other.shape));
  let next = 0;
  return text.replace(FUNCTION, () => all[next++].whole);
}

/** @type {Map<string, string>} */
const shortNames = new Map();

/**
 * The WASM and its script know each other's functions by names that end in a hash, which nothing can compress.
 * @param {string} text the WASM's text format, or the script
 */
function withShortNames(text) {
  return text.replace(/\b__wbg_\w+_[0-9a-f]{16}\b/g, (name) => {
    if (!shortNames.has(name)) shortNames.set(name, `$${shortNames.size}`);
    return shortNames.get(name) ?? name;
  });
}

for (const name of readdirSync(PACKAGE).filter((name) => name.endsWith(".wasm"))) {
  const path = join(PACKAGE, name);
  const whole = wasmOpt(readFileSync(path), "-", "--emit-text", "--debuginfo");
  const optimised = wasmOpt(withoutAsyncHydration(whole), "-", "--emit-text", ...PASSES);
  wasmOpt(withShortNames(withLikeTogether(optimised)), path);
}
const script = join(PACKAGE, "fairy-race.js");
writeFileSync(script, withShortNames(readFileSync(script, "utf8")));
