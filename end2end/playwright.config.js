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
  use: { locale: "en-GB", reducedMotion: "reduce", screenshot: "only-on-failure", launchOptions },
  projects: [
    { name: "game", testIgnore: "install.spec.js" },
    // These build the program again, which would starve the others.
    { name: "install", testMatch: "install.spec.js", dependencies: ["game"], fullyParallel: false },
  ],
});
