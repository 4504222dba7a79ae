// How soon a gift by two taps is answered: on the giver's slowed phone, and on the opponent's page.
import { PHONE } from "../end2end/support/browser.js";
import { call, createGame, visit } from "../end2end/support/fixtures.js";
import { centre } from "../end2end/support/hands.js";
import { SUPPLY } from "../end2end/support/records.js";
import { MID_RANGE, rank, slowDown, touch } from "./phone.js";

/** @typedef {import("../end2end/support/studio.js").NewDevice} NewDevice */
/** @typedef {import("@playwright/test").Page} Page */

const GIFTS = 20;
const ONE_BUTTON = `<meta name=viewport content="width=device-width">
  <button data-fiole="pink lutin" onclick="count.dataset.mana = ++count.innerText"><span id=count data-mana=0>0</span></button>`;

/** In the page: notes the time of each click and of each change of a fiole's manas, and of the frame after either. */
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
  const manas = () => [...lutin.querySelectorAll("[data-mana]")].map((mana) => mana.dataset.mana).join();
  let held = manas();
  const onChange = () => {
    if (manas() === held) return;
    held = manas();
    times.changed.push(now());
    afterFrame(times.shown);
  };
  new MutationObserver(onChange).observe(lutin, { childList: true, subtree: true, attributeFilter: ["data-mana"] });
}

/** @param {Page} page */
async function timesOf(page) {
  const times = await page.evaluate(() => window.times);
  if (times.changed.length !== GIFTS) throw new Error(`the page changed ${times.changed.length} times, not ${GIFTS}`);
  return times;
}

/**
 * Lets every animation end before it returns.
 * @param {import("@playwright/test").Locator} target
 */
async function tap(target) {
  const page = target.page();
  const point = await centre(target);
  const devtools = await page.context().newCDPSession(page);
  await page.waitForTimeout(100);
  await touch(devtools, point);
  await page.waitForTimeout(400);
}

/**
 * Gives one mana to and fro, by two taps each time.
 * @param {Page} page
 */
async function toAndFro(page) {
  for (let gift = 0; gift < GIFTS; gift++) {
    const [giver, taker] = gift % 2 ? ["pink lutin", "pink gnome"] : ["pink gnome", "pink lutin"];
    await tap(page.locator(`[data-fiole="${giver}"] [data-mana=blue]`).first());
    await tap(page.locator(`[data-fiole="${taker}"] .figure`));
  }
}

/** @type {(page: Page, id: string) => Promise<void>} */
async function watchGame(page, id) {
  await visit(page, `/g/${id}`);
  await page.locator("[data-busy=false]").waitFor();
  await page.evaluate(watchTimes);
}

/** @param {NewDevice} newDevice */
async function bareTap(newDevice) {
  const page = await newDevice(MID_RANGE);
  await page.setContent(ONE_BUTTON);
  await slowDown(page);
  await page.evaluate(watchTimes);
  for (let count = 0; count < GIFTS; count++) await tap(page.locator("button"));
  const { clicked, answered } = await timesOf(page);
  await page.close();
  return rank(answered.map((time, count) => time - clicked[count]));
}

/** @param {NewDevice} newDevice */
export async function tapping(newDevice) {
  const page = await newDevice(MID_RANGE);
  const { id } = await createGame(page, { pink: "here", brown: "here" }, { record: SUPPLY });
  await watchGame(page, id);
  await slowDown(page);
  await toAndFro(page);
  const { clicked, answered, shown } = await timesOf(page);
  await page.close();
  const pick_ms = rank(shown.map((_, gift) => answered[2 * gift] - clicked[2 * gift]));
  // A frame that does not yet hold the gift is no answer.
  const give_ms = rank(shown.map((time, gift) => Math.max(time, answered[2 * gift + 1]) - clicked[2 * gift + 1]));
  const bare_tap_ms = await bareTap(newDevice);
  return { pick_ms, give_ms, bare_tap_ms, give_ratio: give_ms / bare_tap_ms };
}

/** In the page. */
async function timeEmptyRequests() {
  const trips = [];
  while (trips.length < 60) {
    const start = performance.now();
    await (await fetch("/healthz")).text();
    trips.push(performance.now() - start);
  }
  return trips;
}

/** @param {NewDevice} newDevice */
export async function relay(newDevice) {
  const pink = await newDevice(PHONE);
  const brown = await newDevice(PHONE);
  const { id } = await createGame(pink, { pink: "here", brown: "invite" }, { record: SUPPLY });
  await call(brown, "join", { id, team: "brown" });
  for (const page of [pink, brown]) await watchGame(page, id);
  await toAndFro(pink);
  const { clicked } = await timesOf(pink);
  const { changed, shown } = await timesOf(brown);
  const trips = await pink.evaluate(timeEmptyRequests);
  for (const page of [pink, brown]) await page.close();
  const sinceGift = (times) => rank(times.map((time, gift) => time - clicked[2 * gift + 1]));
  return { relay_ms: sinceGift(changed), relay_frame_ms: sinceGift(shown), round_trip_ms: rank(trips) };
}
