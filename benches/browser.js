// What a player feels, measured in Chromium on loopback. Prints one JSON line; docs/performance.md has the method.
import { Board } from "../end2end/support/board.js";
import { PHONE } from "../end2end/support/browser.js";
import { createGame, visit } from "../end2end/support/fixtures.js";
import { twoFriends } from "../end2end/support/friends.js";
import { centre } from "../end2end/support/hands.js";
import { SUPPLY, sample } from "../end2end/support/records.js";
import { inStudio } from "../end2end/support/studio.js";
import { MID_RANGE, frameRates, rank, slowDown } from "./phone.js";

/** @typedef {import("../end2end/support/studio.js").NewDevice} NewDevice */
/** @typedef {import("@playwright/test").Page} Page */

const GIFTS = 30;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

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
 * A finger's tap, which lasts. Playwright's own has no length, and runs its checks in the page as the tap arrives.
 * @param {import("@playwright/test").Locator} target
 */
async function tap(target) {
  const page = target.page();
  const [touch, devtools] = [await centre(target), await page.context().newCDPSession(page)];
  await page.waitForTimeout(100);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [touch] });
  await page.waitForTimeout(80);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForTimeout(400);
}

/**
 * Gives one mana to and fro, by two taps each time, and lets every animation end in between.
 * @type {(board: Board) => Promise<void>}
 */
async function toAndFro(board) {
  for (let gift = 0; gift < GIFTS; gift++) {
    const [giver, taker] = gift % 2 ? ["pink lutin", "pink gnome"] : ["pink gnome", "pink lutin"];
    await tap(board.mana(giver, "blue"));
    await tap(board.fiole(taker).locator(".figure"));
  }
}

/** @param {NewDevice} newDevice */
async function relay(newDevice) {
  const [pink, brown] = await twoFriends(await newDevice(PHONE), await newDevice(PHONE), SUPPLY);
  await Promise.all([pink, brown].map(({ page }) => page.evaluate(watchTimes)));
  await toAndFro(pink);
  const [sent, heard] = await Promise.all([pink, brown].map(({ page }) => page.evaluate(() => window.times)));
  if (heard.changed.length !== GIFTS) throw new Error(`the other page changed ${heard.changed.length} times for ${GIFTS} gifts`);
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

/**
 * How long each tap that `play` makes takes to be answered, on a slowed CPU.
 * @type {(page: Page, play: () => Promise<void>) => Promise<number[]>}
 */
async function delays(page, play) {
  await slowDown(page);
  await page.evaluate(watchTimes);
  await play();
  const { clicked, answered, changed } = await page.evaluate(() => window.times);
  if (changed.length !== GIFTS) throw new Error(`the page changed ${changed.length} times, not ${GIFTS}`);
  await page.close();
  return answered.map((time, tap) => time - clicked[tap]);
}

/** @param {NewDevice} newDevice */
async function tapping(newDevice) {
  const board = await new Board(await newDevice(MID_RANGE)).open(SUPPLY);
  const ours = await delays(board.page, () => toAndFro(board));
  const [pick_ms, give_ms] = [0, 1].map((parity) => rank(ours.filter((_, tap) => tap % 2 === parity)));
  const bare = await newDevice(MID_RANGE);
  await bare.setContent('<meta name=viewport content="width=device-width"><button data-fiole="pink lutin" onclick="this.innerText++">0</button>');
  const least = await delays(bare, async () => {
    for (let count = 0; count < GIFTS; count++) await tap(bare.locator("button"));
  });
  return { pick_ms, give_ms, bare_tap_ms: rank(least) };
}

/** @param {NewDevice} newDevice */
async function animation(newDevice) {
  const board = await new Board(await newDevice(MID_RANGE)).open(sample("whole-game"));
  await visit(board.page, `/g/${board.id}/replay`);
  await board.press("Play");
  const [fps, all_fps] = await frameRates(board.page, () => board.page.waitForTimeout(30_000));
  const bare = await newDevice(MID_RANGE);
  await bare.setContent("<style>@keyframes a { to { translate: 300px } }</style><h1 style='animation: a 1s infinite'>•</h1>");
  const [bare_fps] = await frameRates(bare, () => bare.waitForTimeout(5000));
  return { fps, all_fps, bare_fps };
}

await inStudio(async (newDevice) => {
  const [parts, figures] = [{ relay, firstVisit, tapping, animation }, {}];
  const asked = process.argv.slice(2);
  for (const name of asked.length ? asked : Object.keys(parts)) Object.assign(figures, await parts[name](newDevice));
  console.log(JSON.stringify(figures));
});
