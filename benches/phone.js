// A mid-range phone, as the browser's benchmarks make and measure it.
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "../end2end/support/browser.js";

/** @typedef {import("@playwright/test").Page} Page */

export const MID_RANGE = { ...PHONE, deviceScaleFactor: 2, userAgent: "Mozilla/5.0 (Linux; Android 14) Chrome/130 Mobile" };

/** @type {(values: number[], share?: number) => number} */
export const rank = (values, share = 0.5) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** @param {Page} page */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/**
 * A finger's tap, which lasts. Playwright's own has no length, and runs its checks in the page as the tap arrives.
 * @type {(devtools: import("@playwright/test").CDPSession, point: { x: number, y: number }) => Promise<void>}
 */
export async function touch(devtools, point) {
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await sleep(80);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * How many of every 60 frames were shown: of those within an animation, and of all that had something new to show.
 * @type {(page: Page, during: () => Promise<unknown>) => Promise<number[]>}
 */
export async function frameRates(page, during) {
  const browser = page.context().browser();
  await slowDown(page);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  await during();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  await page.close();
  // A frame has two reports when the compositor went on without the main thread.
  const frames = new Map();
  for (const { name, pid, args } of traceEvents) {
    const report = name === "PipelineReporter" && (args.frame_reporter ?? args.chrome_frame_reporter);
    if (!report || report.state === "STATE_NO_UPDATE_DESIRED") continue;
    const key = `${pid} ${report.frame_sequence}`;
    frames.set(key, [...(frames.get(key) ?? []), report]);
  }
  const isShown = (reports) => reports.some(({ state }) => state !== "STATE_DROPPED");
  const isMoving = (reports) => reports.some((report) => report.has_compositor_animation || report.has_main_animation);
  const all = [...frames.values()];
  return [all.filter(isMoving), all].map((some) => (60 * some.filter(isShown).length) / some.length);
}
