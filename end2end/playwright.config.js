import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

export default defineConfig({
  testDir: ".",
  outputDir: "test-results",
  fullyParallel: true,
  // A test spends much of its time waiting out the guard against double taps.
  workers: "150%",
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // A service worker hides requests from a test that stands in their way. The specs that are about it allow it.
  use: { serviceWorkers: "block", locale: "en-GB", reducedMotion: "reduce", screenshot: "only-on-failure", launchOptions },
  projects: [
    { name: "game", testIgnore: ["install.spec.js", "engines/*"] },
    // Firefox and WebKit, through WebDriver. The limit is for a page that hangs: the dice decide a game's length.
    { name: "engines", testMatch: "engines/*.spec.js", timeout: 600_000, workers: 1 },
    // These build the program again, which would starve the others.
    { name: "install", testMatch: "install.spec.js", dependencies: ["game", "engines"], fullyParallel: false },
  ],
});
