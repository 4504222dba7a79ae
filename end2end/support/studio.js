import { chromium } from "@playwright/test";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "./browser.js";
import { PROGRAM, Server } from "./server.js";

/** @typedef {(options?: import("@playwright/test").BrowserContextOptions) => Promise<import("@playwright/test").Page>} NewDevice */

/**
 * A server and a browser for a script that is not a test, for as long as `work` lasts.
 * @param {(newDevice: NewDevice, server: Server) => Promise<void>} work
 * @param {string} [program]
 */
export async function inStudio(work, program = PROGRAM) {
  const folder = await mkdtemp(join(tmpdir(), "fairy-race-"));
  const server = new Server(program, folder, { FAIRY_RACE_RATE_LIMIT: "off", FAIRY_RACE_PUBLIC_URL: "http://play.test" });
  const browser = await chromium.launch(launchOptions);
  try {
    await server.start();
    await work((options) => browser.newPage({ baseURL: server.url, locale: "en-GB", ...options }), server);
  } finally {
    await browser.close();
    await server.kill();
    await rm(folder, { recursive: true });
  }
}
