import { onPath } from "./machine.js";

/**
 * The browser in FAIRY_RACE_CHROMIUM, or else the first of `names` on PATH. With neither, Playwright uses its own.
 * @param {string[]} names
 * @returns {string | undefined}
 */
const installed = (names) => process.env.FAIRY_RACE_CHROMIUM || onPath(names);

export const installedChromium = () => installed(["chromium", "chromium-browser", "google-chrome"]);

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

/**
 * The whole browser, as a player has it.
 * @type {import("@playwright/test").LaunchOptions}
 */
export const launchOptions = {
  channel: "chromium",
  executablePath: installedChromium(),
  // Chromium cannot start its sandbox as root.
  chromiumSandbox: process.getuid?.() !== 0,
  args: [`--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`, `--disable-features=${DISABLED_FEATURES}`],
};

/**
 * The same engine with no window around it, where that is installed. A test costs it a third less.
 * @type {import("@playwright/test").LaunchOptions}
 */
export const shellOptions = {
  ...launchOptions,
  executablePath: installed(["chromium-headless-shell"]) ?? installedChromium(),
  // Otherwise it rounds each letter's width, and lays text out unlike the whole browser.
  args: [...launchOptions.args, "--font-render-hinting=none"],
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
