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

/** A name for this machine that the server does not take for localhost, nor the browser for a secure context. */
export const HOME_NETWORK = "family.test";

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  // The whole browser, as a player has it, and not the headless shell.
  channel: "chromium",
  executablePath: installedChromium(),
  // Chromium cannot start its sandbox as root.
  chromiumSandbox: process.getuid?.() !== 0,
  args: [`--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`],
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
