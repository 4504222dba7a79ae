import { defineConfig } from "@playwright/test";
import { shellOptions } from "./support/browser.js";

export default defineConfig({
  testDir: ".",
  outputDir: "test-results",
  fullyParallel: true,
  // A test spends part of its time waiting for frames and timers.
  workers: "200%",
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // A service worker hides requests from a test that stands in their way, and motion takes time. journeys.spec.js has both.
  use: { serviceWorkers: "block", locale: "en-GB", reducedMotion: "reduce", screenshot: "only-on-failure", launchOptions: shellOptions },
  projects: [
    // Firefox and WebKit, through WebDriver. They come first, so that their waits overlap with the others' work.
    { name: "engines", testMatch: "engines/*.spec.js", timeout: 300_000, workers: 1 },
    { name: "game", testIgnore: ["install.spec.js", "engines/*"] },
    // These run the build again, which may replace the program under the others.
    { name: "install", testMatch: "install.spec.js", dependencies: ["game", "engines"], fullyParallel: false },
  ],
});
