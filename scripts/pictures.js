// Takes the README's pictures, into the folder that it is given.
import gifenc from "gifenc";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PNG } from "pngjs";
import { Board } from "../end2end/support/board.js";
import { PHONE } from "../end2end/support/browser.js";
import { centre } from "../end2end/support/hands.js";
import { positionOf } from "../end2end/support/records.js";
import { inStudio } from "../end2end/support/studio.js";

const folder = process.argv[2];
const BOTS = { brown: "adept", white: "archmage" };

/**
 * A gift of one mana that costs nothing, as its giver, its taker and its colour.
 * @type {(record: string) => string[] | undefined}
 */
function freeGift(record) {
  const matches = positionOf(record).legal.map((step) => step.match(/^pink (\w+) gives (\w+) (\w+)$/));
  return matches.find(Boolean)?.slice(1);
}

/**
 * Plays the bots until the race is well under way and there is a gift to make, and gives the record.
 * @param {import("@playwright/test").Page} page
 */
async function playUntilMidRace(page) {
  const board = await new Board(page).open("fairy-race 1\nteams: pink brown white\nname pink: Zoé\n", BOTS);
  while ((await board.turn()) !== "over") {
    const record = await board.record();
    if (positionOf(record).round >= 6 && freeGift(record)) return record;
    await board.playOne();
    await board.rest();
  }
  return playUntilMidRace(page);
}

/** @type {(page: import("@playwright/test").Page, record: string) => Promise<Board>} */
async function show(page, record) {
  await page.addInitScript('localStorage.setItem("beginner", "off")');
  const board = await new Board(page).open(record, BOTS);
  await page.evaluate("Promise.allSettled([document.fonts.ready, ...document.getAnimations().map((animation) => animation.finished)])");
  return board;
}

/** @type {(board: Board, gift: string[]) => Promise<Uint8Array>} */
async function filmGift(board, [giver, taker, colour]) {
  const { page } = board;
  const clip = await page.locator(".desk").boundingBox();
  const gif = gifenc.GIFEncoder();
  /** @param {number} delay */
  const frame = async (delay) => {
    const { data, width, height } = PNG.sync.read(await page.screenshot({ clip }));
    const palette = gifenc.quantize(data, 128);
    gif.writeFrame(gifenc.applyPalette(data, palette), width, height, { palette, delay });
  };
  const from = await centre(board.mana(`pink ${giver}`, colour));
  const to = await centre(board.fiole(`pink ${taker}`));
  await frame(900);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (let step = 1; step <= 12; step++) {
    const share = step / 12;
    const arc = 40 * Math.sin(Math.PI * share);
    const x = from.x + share * (to.x - from.x);
    const y = from.y + share * (to.y - from.y) - arc;
    await page.mouse.move(x, y);
    await frame(step === 12 ? 400 : 60);
  }
  await page.mouse.up();
  // A screenshot takes longer than a frame, so the animations are stopped and stepped by hand.
  for (let time = 0; time <= 420; time += 60) {
    await page.evaluate(`for (const animation of document.getAnimations()) { animation.pause(); animation.currentTime = ${time}; }`);
    await frame(time === 420 ? 1500 : 60);
  }
  gif.finish();
  return gif.bytes();
}

await mkdir(folder, { recursive: true });
await inStudio(async (newDevice) => {
  const record = await playUntilMidRace(await newDevice({ reducedMotion: "reduce" }));
  const desktop = await show(await newDevice({ viewport: { width: 1280, height: 800 } }), record);
  await desktop.page.screenshot({ path: join(folder, "desktop.png") });
  const phone = await show(await newDevice(PHONE), record);
  await phone.page.screenshot({ path: join(folder, "phone.png") });
  await writeFile(join(folder, "gift.gif"), await filmGift(phone, freeGift(record)));
});
