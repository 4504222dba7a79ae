import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/**
 * The browser in FAIRY_RACE_CHROMIUM, or else one on PATH. With neither, Playwright uses its own.
 * @returns {string | undefined}
 */
export function installedChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.FAIRY_RACE_CHROMIUM || candidates.find((path) => existsSync(path));
}
