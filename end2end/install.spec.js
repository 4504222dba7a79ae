// The ways to install the program, each ending with a move in a browser, and the steps that publish it.
import { execFile } from "node:child_process";
import { access, cp, readFile, readdir, rm, utimes, writeFile } from "node:fs/promises";
import { basename, delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { Board } from "./support/board.js";
import { expect, test, visit } from "./support/fixtures.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** So that a clone reuses what has been compiled. */
const ENV = { ...process.env, CARGO_TARGET_DIR: resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target") };

const run = async (program, args, options) => (await promisify(execFile)(program, args, { env: ENV, ...options })).stdout.trim();
const withOnPath = (folder) => ({ ...ENV, PATH: folder + delimiter + ENV.PATH });

test.describe.configure({ timeout: 30 * 60_000 });

async function playAMove(page) {
  const board = new Board(page);
  await visit(page, "/");
  await board.press("Play against a bot");
  await (await board.arrive()).playOne();
}

/** Makes the package, unpacks it in `folder`, and gives its own folder. */
async function unpackIn(folder) {
  await run("tar", ["-xzf", await run(join(ROOT, "scripts/package"), []), "-C", folder]);
  return join(folder, ...(await readdir(folder)));
}

const fromArchive = test.extend({
  program: async ({ folder }, use) => use(join(await unpackIn(folder), "fairy-race")),
});
fromArchive("the archive serves the game from any folder with no Rust or Node, and makes an image with no compiler", async ({ page, program }) => {
  await playAMove(page);
  const dockerfile = await readFile(join(program, "../Dockerfile"), "utf8");
  expect(dockerfile.match(/^FROM .*/gm)).toEqual(["FROM debian:bookworm-slim"]);
  const copied = [...dockerfile.matchAll(/^COPY (\S+)/gm)].map(([, source]) => source);
  expect(copied).toEqual(["fairy-race", "deploy/start"]);
  for (const file of [...copied, "deploy/compose.yaml", "deploy/Caddyfile"]) await access(join(program, "..", file));
});

const fromClone = test.extend({
  program: async ({ folder }, use) => {
    const [clone, bin] = [join(folder, "clone"), join(folder, "bin")];
    await run("git", ["clone", "--config", "core.autocrlf=true", pathToFileURL(ROOT).href, clone]);
    expect(await run("git", ["ls-files", "--eol"], { cwd: clone })).not.toContain("w/crlf");
    // Cargo would take files of today for changed ones, and compile for minutes what it has just compiled.
    for (const file of await readdir(clone, { recursive: true })) await utimes(join(clone, file), 0, 0);
    await run(join(clone, "scripts/install"), [bin], { env: withOnPath(bin) });
    await rm(clone, { recursive: true });
    const found = await run("sh", ["-c", "command -v fairy-race"], { env: withOnPath(bin) });
    expect(found).toBe(join(bin, "fairy-race"));
    await use(found);
  },
});
fromClone("a clone made as on Windows, and scripts/install, put the program on PATH, where it outlives the clone", ({ page }) => playAMove(page));

test("a plain cargo install stops, and names the script", async ({ folder }) => {
  const env = { ...ENV, CARGO_PROFILE_RELEASE_OPT_LEVEL: "0", CARGO_TARGET_DIR: join(folder, "target") };
  const install = run("cargo", ["install", "--locked", "--git", pathToFileURL(ROOT).href, "--root", folder, "fairy-race"], { env });
  await expect(install).rejects.toThrow("In a clone, run scripts/install.");
});

test("a release is refused under another version's tag, and is published with checksums, notes and an image", async ({ folder }) => {
  test.skip(process.platform !== "linux", "images are made on Linux");
  const release = (root, ...args) => run(join(root, "scripts/release"), args, { env: withOnPath(folder) });
  // Stand-ins, which note what they are asked.
  for (const name of ["docker", "gh"]) await writeFile(join(folder, name), `#!/bin/sh\necho ${name} "$@" >>"${folder}/asked"\n`, { mode: 0o755 });
  const version = (await readFile(join(ROOT, "Cargo.toml"), "utf8")).match(/^version = "(.*)"/m)[1];
  await expect(release(ROOT, "package", "v0.0.0")).rejects.toThrow(`Cargo.toml has the version ${version}`);

  // As in the workflow, the later steps have a new checkout and the package.
  const [archive, checkout] = [await release(ROOT, "package", `v${version}`), join(folder, "checkout")];
  await run("git", ["clone", ROOT, checkout]);
  await cp(archive, join(checkout, "dist", basename(archive)));
  for (const step of ["image", "publish"]) await release(checkout, step, `v${version}`, "registry.test/Owner/Game");
  const asked = await readFile(join(folder, "asked"), "utf8");
  expect(asked).toContain(`docker push registry.test/owner/game:${version}-`);
  expect(asked).toContain(`docker buildx imagetools create --tag registry.test/owner/game:${version} `);
  expect(asked).toMatch(new RegExp(`gh release create v${version} .*--notes [^]*\\.tar\\.gz dist/SHA256SUMS`));
  const changelog = await readFile(join(checkout, "CHANGELOG.md"), "utf8");
  const [, latest, earlier] = changelog.split(/^## .*\n/m).map((section) => section.trim());
  expect(asked).toContain(latest);
  expect(asked).not.toContain(earlier);
  expect(await run("sha256sum", ["--check", "SHA256SUMS"], { cwd: join(checkout, "dist") })).toMatch(/\.tar\.gz: OK$/);
});
