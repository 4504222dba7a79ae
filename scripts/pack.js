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
  if (/^[^/]+\.js$|wasm_split.*\.js$/.test(name)) {
    const dialect = name === "requirements.js" ? { target: "es5" } : { format: "esm" };
    writeFileSync(path, transformSync(readFileSync(path, "utf8"), { minify: true, ...dialect }).code);
  }
  if (/\.(js|css|wasm|svg|webmanifest)$/.test(name)) {
    writeFileSync(`${path}.br`, await promisify(brotliCompress)(readFileSync(path)));
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
}

await Promise.all(readdirSync(SITE, { recursive: true, encoding: "utf8" }).map(pack));
