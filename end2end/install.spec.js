// The ways to install the program, each ending with a move in a browser.
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { Board } from "./support/board.js";
import { expect, test as base, visit } from "./support/fixtures.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** The dependencies are not compiled again. The crate itself is, as the clone's files are new. */
const ENV = { ...process.env, CARGO_TARGET_DIR: resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target") };

const UNOPTIMISED = `[profile.release.package.fairy-race]
opt-level = 0
[profile.wasm-release.package.fairy-race]
opt-level = "z"`;

const run = (program, args, options) => promisify(execFile)(program, args, { env: ENV, maxBuffer: 1 << 26, ...options });

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "fairy-race-install-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});
test.describe.configure({ timeout: 30 * 60_000 });

async function playAMove(page) {
  const board = new Board(page);
  await visit(page, "/");
  await board.press("Play against a bot");
  await (await board.arrive()).playOne();
}

const fromArchive = test.extend({
  program: async ({ folder }, use) => {
    const { stdout } = await run(join(ROOT, "scripts/package"), []);
    await run("tar", ["-xzf", stdout.trim(), "-C", folder]);
    await use(join(folder, ...(await readdir(folder)), "fairy-race"));
  },
});
fromArchive("the archive, unpacked, serves the game from any folder with no Rust or Node", ({ page }) => playAMove(page));

const fromClone = test.extend({
  program: async ({ folder }, use) => {
    const [clone, bin] = [join(folder, "clone"), join(folder, "bin")];
    const env = { ...ENV, PATH: bin + delimiter + ENV.PATH };
    // Cargo reads this from above the clone. Optimising the server again would take minutes, and test no script.
    await mkdir(join(folder, ".cargo"));
    await writeFile(join(folder, ".cargo/config.toml"), UNOPTIMISED);
    await run("git", ["clone", pathToFileURL(ROOT).href, clone]);
    await run(join(clone, "scripts/install"), [bin], { env });
    await rm(clone, { recursive: true });
    const found = (await run("sh", ["-c", "command -v fairy-race"], { env })).stdout.trim();
    expect(found).toBe(join(bin, "fairy-race"));
    await use(found);
  },
});
fromClone("a clone and scripts/install put the program on PATH, where it outlives the clone", ({ page }) => playAMove(page));

test("a plain cargo install stops, and names the script", async ({ folder }) => {
  const install = run("cargo", ["install", "--locked", "--git", pathToFileURL(ROOT).href, "--root", folder, "fairy-race"]);
  await expect(install).rejects.toThrow("In a clone, run scripts/install.");
});
