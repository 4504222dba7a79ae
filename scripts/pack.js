// Minifies the scripts of public/ in target/site, and puts a Brotli and a gzip file beside all that is worth packing.
import { transformSync } from "esbuild";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";

const SITE = "target/site";

/** @param {string} name */
async function pack(name) {
  const path = join(SITE, name);
  const isPublicScript = /^[^/]+\.js$/.test(name);
  const isWasmLoader = /wasm_split.*\.js$/.test(name);
  if (isPublicScript || isWasmLoader) {
    // requirements.js must run in the very browsers that are too old for the rest.
    const dialect = name === "requirements.js" ? { target: "es5" } : { format: "esm" };
    const { code } = transformSync(readFileSync(path, "utf8"), { minify: true, ...dialect });
    writeFileSync(path, code);
  }
  if (/\.(js|css|wasm|svg|webmanifest)$/.test(name)) {
    const bytes = readFileSync(path);
    writeFileSync(`${path}.br`, await promisify(brotliCompress)(bytes));
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

await Promise.all(readdirSync(SITE, { recursive: true, encoding: "utf8" }).map(pack));
