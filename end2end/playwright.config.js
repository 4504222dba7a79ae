import { defineConfig } from "@playwright/test";
import { installedChromium } from "./support/browser.js";

export default defineConfig({
  testDir: ".",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    // The whole browser, as a player has it, and not the headless shell.
    channel: "chromium",
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: installedChromium(),
      // Chromium cannot start its sandbox as root.
      chromiumSandbox: process.getuid?.() !== 0,
    },
  },
});
