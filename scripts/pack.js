// Minifies the scripts of public/ in target/site, and puts a Brotli and a gzip file beside all that is worth packing.
import { build, transformSync } from "esbuild";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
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

/** One request in place of four, for the scripts that every page needs. What boot.js imports later stays apart. */
async function bundleBoot() {
  const boot = join(SITE, "boot.js");
  /** @type {import("esbuild").Plugin} */
  const keepLateImportsApart = {
    name: "keep-late-imports-apart",
    setup: ({ onResolve }) => onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : null)),
  };
  const { metafile } = await build({
    entryPoints: [boot],
    outfile: boot,
    allowOverwrite: true,
    bundle: true,
    format: "esm",
    metafile: true,
    plugins: [keepLateImportsApart],
  });
  for (const part of Object.keys(metafile.inputs).filter((input) => input !== boot)) rmSync(part);
}

await bundleBoot();
await Promise.all(readdirSync(SITE, { recursive: true, encoding: "utf8" }).map(pack));
