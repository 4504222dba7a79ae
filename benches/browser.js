// What a player feels, measured in Chromium on loopback. Prints one JSON line; docs/performance.md has the method.
import { Board } from "../end2end/support/board.js";
import { PHONE } from "../end2end/support/browser.js";
import { createGame, visit } from "../end2end/support/fixtures.js";
import { twoFriends } from "../end2end/support/friends.js";
import { taps } from "../end2end/support/hands.js";
import { SUPPLY, sample } from "../end2end/support/records.js";
import { inStudio } from "../end2end/support/studio.js";

/** @typedef {import("../end2end/support/studio.js").NewDevice} NewDevice */
/** @typedef {import("@playwright/test").Page} Page */

const MID_RANGE = { ...PHONE, deviceScaleFactor: 2, userAgent: "Mozilla/5.0 (Linux; Android 14) Chrome/130 Mobile" };
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** @type {(values: number[], share?: number) => number} */
const rank = (values, share = 0.5) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** @param {Page} page */
async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/** In the page: notes the time of each click, and of the end of the first frame after each change of the fioles. */
function watchTimes() {
  const times = (window.times = { clicked: [], answered: [], changed: [], shown: [] });
  const now = () => performance.timeOrigin + performance.now();
  const afterFrame = (list) => requestAnimationFrame(() => scheduler.postTask(() => list.push(now()), { priority: "user-blocking" }));
  const onClick = (event) => {
    times.clicked.push(performance.timeOrigin + event.timeStamp);
    afterFrame(times.answered);
  };
  addEventListener("click", onClick, true);
  const lutin = document.querySelector('[data-fiole="pink lutin"]');
  const onChange = () => {
    times.changed.push(now());
    afterFrame(times.shown);
  };
  new MutationObserver(onChange).observe(lutin, { childList: true, subtree: true });
}

/**
 * Gives one mana to and fro, by two taps each time, and lets every animation end in between.
 * @type {(board: Board, count: number) => Promise<void>}
 */
async function toAndFro(board, count) {
  for (let gift = 0; gift < count; gift++) {
    const [giver, taker] = gift % 2 ? ["pink lutin", "pink gnome"] : ["pink gnome", "pink lutin"];
    await board.hand.press(board.mana(giver, "blue"));
    await board.page.waitForTimeout(100);
    await board.hand.press(board.card(taker));
    await board.page.waitForTimeout(500);
  }
}

/** @param {NewDevice} newDevice */
async function relay(newDevice) {
  const [pink, brown] = await twoFriends(await newDevice(PHONE), await newDevice(PHONE), SUPPLY);
  await Promise.all([pink, brown].map(({ page }) => page.evaluate(watchTimes)));
  await toAndFro(pink, 60);
  const [sent, heard] = await Promise.all([pink, brown].map(({ page }) => page.evaluate(() => window.times)));
  if (heard.changed.length !== 60) throw new Error(`the other page changed ${heard.changed.length} times for 60 gifts`);
  const since = (times) => rank(times.map((time, gift) => time - sent.clicked[2 * gift + 1]));
  const trips = await pink.page.evaluate(async () => {
    const trips = [];
    for (let trip = 0; trip < 60; trip++) {
      const start = performance.now();
      await (await fetch("/healthz")).text();
      trips.push(performance.now() - start);
    }
    return trips;
  });
  await Promise.all([pink, brown].map(({ page }) => page.close()));
  return { relay_ms: since(heard.changed), relay_frame_ms: since(heard.shown), round_trip_ms: rank(trips) };
}

/** @param {NewDevice} newDevice */
async function firstVisit(newDevice) {
  const visits = [];
  for (let run = 0; run < 5; run++) {
    const page = await newDevice(MID_RANGE);
    const { id } = await createGame(page, { pink: "here", brown: "here", black: "here", white: "here" });
    const devtools = await slowDown(page);
    let bytes = 0;
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
    await page.addInitScript(() => {
      new MutationObserver(() => performance.mark("playable")).observe(document, { subtree: true, attributeFilter: ["data-hydrated"] });
    });
    await visit(page, `/g/${id}`);
    await page.waitForLoadState("networkidle");
    const times = await page.evaluate(() => ["first-contentful-paint", "playable"].map((name) => performance.getEntriesByName(name)[0].startTime));
    visits.push([...times, bytes]);
    await page.close();
  }
  const [visible_ms, playable_ms, bytes] = [0, 1, 2].map((figure) => rank(visits.map((one) => one[figure])));
  return { visible_ms, playable_ms, bytes, transfer_ms: (1000 * bytes) / SLOW_LINE.downloadThroughput };
}

/** @param {NewDevice} newDevice */
async function tapping(newDevice) {
  const board = await new Board(await newDevice(MID_RANGE), { hand: taps }).open(SUPPLY);
  await slowDown(board.page);
  await board.page.evaluate(watchTimes);
  await toAndFro(board, 30);
  const { clicked, answered } = await board.page.evaluate(() => window.times);
  await board.page.close();
  const delays = (parity) => answered.map((time, tap) => time - clicked[tap]).filter((_, tap) => tap % 2 === parity);
  return { pick_ms: rank(delays(0)), give_ms: rank(delays(1)) };
}

/**
 * Of the frames that had something new to show, how many of every 60 were shown.
 * @type {(page: Page, seconds: number) => Promise<number>}
 */
async function frameRate(page, seconds) {
  const browser = page.context().browser();
  await slowDown(page);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  await page.waitForTimeout(1000 * seconds);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  await page.close();
  const frames = new Map();
  for (const { name, pid, args } of traceEvents) {
    const frame = name === "PipelineReporter" && (args.frame_reporter ?? args.chrome_frame_reporter);
    if (!frame || frame.state === "STATE_NO_UPDATE_DESIRED") continue;
    // A frame that lacks the main thread's part counts as missed, if anything was moving there.
    const key = `${pid} ${frame.frame_sequence}`;
    frames.set(key, (frames.get(key) ?? true) && !frame.affects_smoothness);
  }
  return (60 * [...frames.values()].filter(Boolean).length) / frames.size;
}

/** @param {NewDevice} newDevice */
async function animation(newDevice) {
  const board = await new Board(await newDevice(MID_RANGE)).open(sample("whole-game"));
  await visit(board.page, `/g/${board.id}/replay`);
  await board.press("Play");
  const fps = await frameRate(board.page, 30);
  const bare = await newDevice(MID_RANGE);
  await bare.setContent("<style>@keyframes a { to { translate: 300px } }</style><h1 style='animation: a 1s infinite'>•</h1>");
  return { fps, bare_fps: await frameRate(bare, 5) };
}

await inStudio(async (newDevice) => {
  const [parts, figures] = [{ relay, firstVisit, tapping, animation }, {}];
  const asked = process.argv.slice(2);
  for (const name of asked.length ? asked : Object.keys(parts)) Object.assign(figures, await parts[name](newDevice));
  console.log(JSON.stringify(figures));
});
