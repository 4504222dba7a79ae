// First visits on the slowed phone and the slow line: to a game by its link, and to one from the home page.
import { EventEmitter, once } from "node:events";
import { createGame } from "../end2end/support/fixtures.js";
import { SLOW_LINE, openSlowLine } from "./line.js";
import { MID_RANGE, slowDown, touch } from "./phone.js";

/** @typedef {import("../end2end/support/studio.js").NewDevice} NewDevice */

const PATIENCE_MILLISECONDS = 60_000;

/** In the page: tells when it is first painted, with the place of the bot's button, and when it takes input. */
function tellMoments() {
  const tell = (moment, time, point) => {
    window.tell(JSON.stringify({ moment, opened: performance.timeOrigin, reached: performance.timeOrigin + time, point }));
  };
  const onPaint = (paints) => {
    const [paint] = paints.getEntriesByName("first-contentful-paint");
    const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent.trim() === "Play against a bot");
    const box = button?.getBoundingClientRect();
    if (paint) tell("painted", paint.startTime, box && { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  };
  new PerformanceObserver(onPaint).observe({ type: "paint" });
  const onHydrated = () => location.pathname.startsWith("/g/") && tell("playable", performance.now());
  new MutationObserver(onHydrated).observe(document, { subtree: true, attributeFilter: ["data-hydrated"] });
}

/**
 * A slowed phone whose pages tell of their own moments, as Playwright's ways of waiting would use up its CPU.
 * @param {NewDevice} newDevice
 */
async function watchedPhone(newDevice) {
  const page = await newDevice(MID_RANGE);
  const devtools = await slowDown(page);
  const moments = new EventEmitter();
  devtools.on("Runtime.bindingCalled", ({ payload }) => {
    const told = JSON.parse(payload);
    moments.emit(told.moment, told);
  });
  await devtools.send("Runtime.enable");
  await devtools.send("Runtime.addBinding", { name: "tell" });
  await page.addInitScript(tellMoments);
  const first = async (moment) => (await once(moments, moment, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) }))[0];
  return { page, devtools, moments, painted: first("painted"), playable: first("playable") };
}

/** @param {NewDevice} newDevice */
export async function firstVisit(newDevice) {
  const { page, devtools, moments, painted, playable } = await watchedPhone(newDevice);
  const { id } = await createGame(page, { pink: "here", brown: "here", black: "here", white: "here" });
  const early = new Set();
  const noteRequest = ({ requestId }) => early.add(requestId);
  let bytes = 0;
  devtools.on("Network.requestWillBeSent", noteRequest);
  moments.on("playable", () => devtools.off("Network.requestWillBeSent", noteRequest));
  devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => early.has(requestId) && (bytes += encodedDataLength));
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(`/g/${id}`);
  const [visible_ms, playable_ms] = (await Promise.all([painted, playable])).map(({ opened, reached }) => reached - opened);
  await page.waitForLoadState("networkidle");
  await page.close();
  return { visible_ms, playable_ms, bytes, transfer_ms: (1000 * bytes) / SLOW_LINE.downloadThroughput };
}

/** @type {(newDevice: NewDevice, server: { url: string }) => Promise<Record<string, number>>} */
export async function homeToBoard(newDevice, server) {
  const line = await openSlowLine(server.url);
  const { page, devtools, painted, playable } = await watchedPhone(newDevice);
  await page.goto(line.url, { waitUntil: "commit" });
  const { opened, point } = await painted;
  await touch(devtools, point);
  const tapped = Date.now();
  const { reached } = await playable;
  await page.close();
  line.close();
  return { home_ms: reached - opened, home_tap_ms: tapped - opened };
}
