// What a game keeps awake: the screen while it is under way, and the audio device while it sounds.
import { Board } from "./support/board.js";
import { HOME_NETWORK } from "./support/browser.js";
import { call, createGame, expect, test, visit } from "./support/fixtures.js";
import { twoFriends } from "./support/friends.js";
import { GIFT, SUPPLY, sample } from "./support/records.js";

/** In the page: a screen lock as a browser grants it, which hiding the page takes away. */
function mockWakeLock() {
  const locks = [];
  window.locksHeld = () => locks.filter((lock) => !lock.released).length;
  window.requests = 0;
  navigator.wakeLock.request = async () => {
    window.requests += 1;
    if (document.hidden || window.isRefusing) throw new DOMException("Refused", "NotAllowedError");
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  window.setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    if (value) locks.forEach((lock) => lock.release());
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}

const expectLocks = (page, count) => expect.poll(() => page.evaluate(() => window.locksHeld())).toBe(count);

test("an untouched screen stays on while it shows a game under way, also after it was hidden", async ({ page, newDevice }) => {
  const { id, version } = await createGame(page, { pink: "here", brown: "here" }, { record: sample("whole-game", 2) });
  const television = await newDevice();
  await television.addInitScript(mockWakeLock);
  await visit(television, `/g/${id}`);
  await expectLocks(television, 1);
  await television.evaluate(() => window.setHidden(true));
  await television.evaluate(() => window.setHidden(false));
  await expectLocks(television, 1);
  await call(page, "play", { id, version, step: "brown passes" });
  await expect(television.locator("[data-phase=over]")).toBeAttached();
  await expectLocks(television, 0);
  expect(await television.evaluate(() => window.requests)).toBe(2);
});

test("a refused lock is asked for again at a touch, and a replay asks for none", async ({ page }) => {
  await page.addInitScript(mockWakeLock);
  await page.addInitScript(() => (window.isRefusing = true));
  const board = await new Board(page).open(SUPPLY);
  await page.waitForFunction(() => window.requests > 0);
  await page.evaluate(() => (window.isRefusing = false));
  await board.enter(GIFT);
  await expectLocks(page, 1);

  await visit(page, `/g/${board.id}/replay`);
  await board.press("Step back");
  await board.rest();
  expect(await page.evaluate(() => window.requests)).toBe(0);
});

test("over plain http, which has no such lock, the game is played", async ({ page, server }) => {
  const board = new Board(page);
  await visit(page, server.url.replace("127.0.0.1", HOME_NETWORK));
  await board.press("Play against a bot");
  await board.arrive();
  expect(await page.evaluate(() => "wakeLock" in navigator)).toBe(false);
  await expect(board.root).toHaveAttribute("data-acting", "pink");
});

/** In the page: keeps its audio contexts, and counts their notes. */
function watchSpeakers() {
  window.speakers = [];
  window.notes = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.speakers.push(this);
    }

    createOscillator() {
      window.notes += 1;
      return super.createOscillator();
    }
  };
}

const expectSpeaker = (page, state) => expect.poll(() => page.evaluate(() => window.speakers.map((speaker) => speaker.state))).toEqual([state]);

test("the audio device is suspended after a silence, and the next sound needs no touch", async ({ page, newDevice }) => {
  await page.addInitScript(watchSpeakers);
  await page.clock.install();
  const [pink, brown] = await twoFriends(await newDevice(), page, SUPPLY);
  await brown.press("Menu");
  await expectSpeaker(page, "running");
  await page.clock.runFor(16_000);
  await expectSpeaker(page, "suspended");

  const notes = await page.evaluate(() => window.notes);
  await pink.enter(GIFT);
  await expectSpeaker(page, "running");
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(notes);
});

test("the audio device is suspended as soon as sound is turned off, by a key too", async ({ page }) => {
  await page.addInitScript(watchSpeakers);
  // Or the silence would suspend it in the end.
  await page.addInitScript(() => {
    const { setTimeout: start } = window;
    window.setTimeout = (action, delay, ...rest) => start(action, delay === 15_000 ? 2 ** 30 : delay, ...rest);
  });
  const board = await new Board(page).open(SUPPLY);
  await board.press("Menu");
  await expectSpeaker(page, "running");
  await page.getByRole("switch", { name: board.words.menu.sound }).press("Space");
  await expectSpeaker(page, "suspended");
});
