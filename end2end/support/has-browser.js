// For scripts/toolchain: exits with 0 when the tests have a browser to run in.
import { existsSync } from "node:fs";
import { installedChromium } from "./browser.js";

const path = installedChromium() ?? (await import("@playwright/test")).chromium.executablePath();
process.exitCode = existsSync(path) ? 0 : 1;
