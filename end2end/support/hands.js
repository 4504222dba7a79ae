// The ways in which a person works the page. Each can press a thing, and carry a mana to a target.

/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {{ press: (target: Locator) => Promise<void>, carry: (mana: Locator, target: Locator) => Promise<void> }} Hand */

/** A fiole's manas lie over the middle of its button, and its top is free. */
const NEAR_THE_TOP = { x: 24, y: 20 };

/** @param {Locator} target */
export async function centre(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Locator} target */
async function spot(target) {
  return (await target.evaluate((element) => element.matches(".card-face"))) ? { position: NEAR_THE_TOP } : {};
}

/** @type {(press: Hand["press"]) => Hand} */
function pressingOnly(press) {
  return {
    press,
    async carry(mana, target) {
      if ((await mana.getAttribute("aria-pressed")) !== "true") await press(mana);
      await press(target);
    },
  };
}

/** @type {Hand} */
export const mouse = {
  press: async (target) => target.click(await spot(target)),
  async carry(mana, target) {
    await hold(mana, target);
    await mana.page().mouse.up();
  },
};

/**
 * Drags with the mouse, and does not let go.
 * @type {Hand["carry"]}
 */
export async function hold(mana, target) {
  const [from, to] = [await centre(mana), await centre(target)];
  await mana.page().mouse.move(from.x, from.y);
  await mana.page().mouse.down();
  await mana.page().mouse.move(to.x, to.y, { steps: 3 });
}

export const taps = pressingOnly(async (target) => target.tap(await spot(target)));

/** Tab and Enter, and no shortcut. */
export const keys = pressingOnly(async (target) => {
  const [{ keyboard }, element] = [target.page(), await target.elementHandle()];
  for (let presses = 0; presses < 60; presses++) {
    const key = await element.evaluate((it) => {
      const isBehind = document.activeElement.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_PRECEDING;
      return it === document.activeElement ? "Enter" : isBehind ? "Shift+Tab" : "Tab";
    });
    await keyboard.press(key);
    if (key === "Enter") return;
  }
  throw new Error(`Tab never reached ${target}`);
});

/**
 * Drags with a finger. Playwright has no touch drag, so this speaks to the browser itself.
 * @param {Locator} mana
 * @param {{ x: number, y: number }} to
 * @returns {Promise<(end: "touchEnd" | "touchCancel") => Promise<unknown>>} what ends the drag
 */
export async function swipe(mana, to) {
  const [from, devtools] = [await centre(mana), await mana.page().context().newCDPSession(mana.page())];
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
  }
  return touch;
}
