// Takes the README's pictures, into the folder that it is given.
import gifenc from "gifenc";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PNG } from "pngjs";
import { Board } from "../end2end/support/board.js";
import { PHONE } from "../end2end/support/browser.js";
import { centre } from "../end2end/support/hands.js";
import { scene } from "../end2end/support/records.js";
import { inStudio } from "../end2end/support/studio.js";

const folder = process.argv[2];
const RACE = `${scene({
  pink: ["3 blue yellow red", "4 yellow red", "4 blue"],
  brown: ["2 yellow", "3 blue red", "5 red yellow"],
  white: ["1 blue blue", "2 red", "6 yellow red"],
})}`.replace("\nstart", "\nname pink: Zoé\nstart");

/** @param {import("@playwright/test").Page} page */
async function race(page) {
  await page.addInitScript('localStorage.setItem("beginner", "off")');
  const board = await new Board(page).open(RACE, { brown: "adept", white: "archmage" });
  await page.evaluate("Promise.allSettled(document.getAnimations().map((it) => it.finished))");
  return board;
}

/**
 * The gnome's red, dragged to the ogre.
 * @param {Board} board
 */
async function filmGift(board) {
  const { page } = board;
  const gif = gifenc.GIFEncoder();
  /** @param {number} delay */
  const frame = async (delay) => {
    const { data, width, height } = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 544, width: 390, height: 300 } }));
    const palette = gifenc.quantize(data, 128);
    gif.writeFrame(gifenc.applyPalette(data, palette), width, height, { palette, delay });
  };
  const [from, to] = [await centre(board.mana("pink gnome", "red")), await centre(board.fiole("pink ogre"))];
  await frame(900);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (let step = 1; step <= 12; step++) {
    const share = step / 12;
    await page.mouse.move(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y) - 40 * Math.sin(Math.PI * share));
    await frame(step === 12 ? 400 : 60);
  }
  await page.mouse.up();
  // A screenshot takes longer than a frame, so the animations are stopped and stepped by hand.
  for (let time = 0; time <= 420; time += 60) {
    await page.evaluate(`for (const it of document.getAnimations()) it.pause(), (it.currentTime = ${time})`);
    await frame(time === 420 ? 1500 : 60);
  }
  gif.finish();
  return gif.bytes();
}

await mkdir(folder, { recursive: true });
await inStudio(async (newDevice) => {
  const desktop = await race(await newDevice({ viewport: { width: 1280, height: 800 } }));
  await desktop.page.screenshot({ path: join(folder, "desktop.png") });
  const phone = await race(await newDevice(PHONE));
  await phone.page.screenshot({ path: join(folder, "phone.png") });
  await writeFile(join(folder, "gift.gif"), await filmGift(phone));
});
