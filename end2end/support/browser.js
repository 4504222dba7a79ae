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

const DISABLED_FEATURES = [
  // Pages of the address bar, which cost each new context two seconds of CPU.
  "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess",
  // The flag replaces Playwright's own. These keep input, plain http and contexts as it expects, and the browser offline.
  "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding", "SuppressFullscreenFromUnfocusedView",
  "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "ThirdPartyStoragePartitioning",
  "AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch",
];

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  // The whole browser, as a player has it, and not the headless shell.
  channel: "chromium",
  executablePath: installedChromium(),
  // Chromium cannot start its sandbox as root.
  chromiumSandbox: process.getuid?.() !== 0,
  args: [`--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`, `--disable-features=${DISABLED_FEATURES}`],
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
