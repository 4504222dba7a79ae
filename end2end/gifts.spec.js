// Supply: dragging, tapping and keying manas from fiole to fiole.
import { Board } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { expect, test } from "./support/fixtures.js";
import { centre, hold, swipe, taps } from "./support/hands.js";
import { holdNext } from "./support/network.js";
import { GIFTS, SUPPLY, stepsOf } from "./support/records.js";

test("a mouse drags a mana, and each fiole shows its fee meanwhile", async ({ page }) => {
  const board = await new Board(page).open(GIFTS);
  await hold(board.mana("pink ogre", "red"), board.fiole("pink gnome"));
  await expect(board.fiole("pink gnome").getByText("Costs 1")).toBeVisible();
  await expect(board.fiole("pink lutin").getByText("Too far")).toBeVisible();
  await page.mouse.up();

  await expect(board.prompt).toContainText("this gift costs 1 mana");
  await board.press("Pay 1 yellow");
  await board.expectStored("pink ogre gives gnome red paying yellow");
  await board.expectFiole("pink ogre", "blue");
});

for (const [how, pay] of [["a tap on it", (board, fee) => fee.click()], ["a drag to the bag", (board, fee) => board.hand.carry(fee, board.bag)]]) {
  test(`a gift stays in view until its fee is paid, by ${how}`, async ({ page }) => {
    const board = await new Board(page).open(GIFTS);
    await board.hand.carry(board.mana("pink ogre", "red"), board.card("pink gnome"));
    await expect(page.locator('.arrow [href="#mana-red"]')).toBeVisible();
    await board.hand.carry(board.mana("pink ogre", "blue"), page.locator(".standings"));
    await expect(board.mana("pink ogre", "red")).toHaveAttribute("aria-pressed", "true");
    await board.rest();
    await pay(board, board.mana("pink ogre", "yellow"));
    await board.expectStored("pink ogre gives gnome red paying yellow");
  });
}

test("another button of the mouse neither ends a drag nor carries it on", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  await hold(board.mana("pink gnome", "blue"), board.fiole("pink lutin"));
  await page.mouse.down({ button: "middle" });
  await page.mouse.up({ button: "middle" });
  const { x, y } = await centre(board.fiole("pink ogre"));
  await page.mouse.move(x, y);
  await page.mouse.down({ button: "middle" });
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await page.mouse.up({ button: "middle" });
  await board.expectStored("pink gnome gives ogre blue");
});

test("a pen drags a mana", async ({ page, context }) => {
  const board = await new Board(page).open(SUPPLY);
  const devtools = await context.newCDPSession(page);
  const [from, to] = [await centre(board.mana("pink gnome", "blue")), await centre(board.fiole("pink lutin"))];
  for (const [type, at] of [["mousePressed", from], ["mouseMoved", to], ["mouseReleased", to]]) {
    await devtools.send("Input.dispatchMouseEvent", { type, ...at, button: "left", pointerType: "pen" });
  }
  await board.expectStored("pink gnome gives lutin blue");
});

test("a mana can be dropped on a runner in the dungeon, or in the bag", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  await board.hand.carry(board.mana("pink gnome", "blue"), page.locator('[data-runner="pink ogre"]'));
  await board.expectStored("pink gnome gives ogre blue");
  await board.hand.carry(board.mana("pink lutin", "yellow"), board.bag);
  await board.expectStored("pink lutin discards yellow");
});

test("one gift carries several manas, for one fee, and the overflow is thrown back by a tap", async ({ page }) => {
  const board = await new Board(page).open(GIFTS);
  await board.enter("pink ogre gives gnome red blue paying yellow");
  await board.expectFiole("pink gnome", "red red red blue blue");
  await expect(board.fiole("pink gnome").getByText("Too full!")).toBeVisible();
  await expect(board.button("Done and advance")).toBeHidden();
  await board.mana("pink gnome", "red").click();
  await board.mana("pink gnome", "blue").click();
  await board.expectFiole("pink gnome", "red red blue");
  await expect(board.events).toContainText("The pink ogre gives 1 red and 1 blue to the gnome, paying 1 yellow.");
});

test("a gift out of reach is refused in a child's words", async ({ page }) => {
  const board = await new Board(page).open(GIFTS);
  await board.hand.carry(board.mana("pink ogre", "red"), board.fiole("pink lutin"));
  await expect(board.prompt).toHaveText("The lutin is 4 corridors away; the ogre can reach 2.");
  expect(stepsOf(await board.record())).toEqual(stepsOf(GIFTS));
});

test("a step shows before the server answers, as pending, and undo takes it back", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  const version = await board.root.getAttribute("data-version");
  const held = await holdNext(page, "**/api/play");
  await board.enter("pink gnome gives lutin blue");
  await board.expectFiole("pink lutin", "red blue yellow");
  await expect(board.root).toHaveAttribute("data-pending");
  await expect(board.root).toHaveAttribute("data-version", version);
  await (await held()).continue();
  await expect(board.root).toHaveAttribute("data-version", String(Number(version) + 1));

  await board.press("Undo");
  await board.expectFiole("pink lutin", "red yellow");
  await board.rest();
  expect(stepsOf(await board.record())).toEqual(stepsOf(SUPPLY));
});

test("the listed shortcuts give, discard, undo and end a turn", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  await page.keyboard.type("13");
  await board.expectStored("pink gnome gives ogre red");
  await page.keyboard.type("22x");
  await board.expectStored("pink lutin discards yellow");
  await page.keyboard.type("u");
  await board.expectFiole("pink lutin", "red yellow");
  await page.keyboard.type("m");
  await board.press("Keyboard");
  await expect(board.sheet).toContainText("Throw what you hold into the bag");
});

test("a gift flies, unless motion is reduced", async ({ page }) => {
  const board = await new Board(page).open(SUPPLY);
  // Counted as they are added: on a busy machine, a flight can be over before its first frame.
  await page.locator(".flights").evaluate((sky) => {
    window.flights = 0;
    const count = () => (window.flights += sky.getAnimations({ subtree: true }).filter((it) => it.animationName === "fly").length);
    new MutationObserver(count).observe(sky, { childList: true });
  });
  await board.enter("pink gnome gives lutin blue");
  await board.expectStored("pink gnome gives lutin blue");
  expect(await page.evaluate(() => [window.flights, document.getAnimations().length])).toEqual([0, 0]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await board.enter("pink lutin gives ogre red");
  await expect.poll(() => page.evaluate(() => window.flights)).toBe(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a mana", async ({ page }) => {
    const board = await new Board(page).open(SUPPLY);
    const touch = await swipe(board.mana("pink gnome", "red"), await centre(board.fiole("pink ogre")));
    await expect(board.fiole("pink ogre").getByText("Free")).toBeVisible();
    await touch("touchEnd");
    await board.expectStored("pink gnome gives ogre red");
  });

  test("a finger that rests on the edge stops neither a drag nor a tap, and lifting it drops nothing", async ({ page, context }) => {
    const board = await new Board(page).open(SUPPLY);
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const resting = { id: 0, x: 3, y: 200 };
    const on = async (target) => ({ id: 1, ...(await centre(target)) });
    await touch("touchStart", resting);
    for (const target of [board.mana("pink gnome", "blue"), board.fiole("pink lutin").locator(".figure")]) {
      const finger = await on(target);
      // Stamped, so that the tap is a short one however busy the machine.
      const timestamp = Date.now() / 1000;
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [resting, finger], timestamp });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger], timestamp });
    }
    await board.expectStored("pink gnome gives lutin blue");

    await touch("touchStart", resting, await on(board.mana("pink gnome", "red")));
    await touch("touchMove", resting, await on(board.fiole("pink lutin")));
    await expect(page.locator(".carried .mana")).toBeVisible();
    await touch("touchEnd", resting);
    await touch("touchMove", await on(board.fiole("pink ogre")));
    await touch("touchEnd");
    await board.expectStored("pink gnome gives ogre red");
  });

  test("two taps give a mana", async ({ page }) => {
    const board = await new Board(page, { hand: taps }).open(SUPPLY);
    await board.enter("pink gnome gives ogre red");
    await board.expectStored("pink gnome gives ogre red");
  });

  test("a drag never scrolls, and a cancelled one puts the mana back", async ({ page }) => {
    // Too short for the board, so that there is something to scroll.
    await page.setViewportSize({ width: 390, height: 480 });
    const board = await new Board(page).open(SUPPLY);
    const touch = await swipe(board.mana("pink gnome", "red"), await centre(page.locator('[data-runner="pink ogre"]')));
    await expect(page.locator(".carried .mana")).toBeVisible();
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollHeight > innerHeight])).toEqual([0, true]);
    await touch("touchCancel");
    await expect(page.locator(".carried .mana")).toHaveCount(0);
    await board.expectFiole("pink gnome", "red blue");
    expect(stepsOf(await board.record())).toEqual(stepsOf(SUPPLY));
  });
});
