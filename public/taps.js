// Nothing changes under a finger: a control that has just changed its meaning ignores that moment's tap.
// A control's meaning is its `data-meaning`, or else its words. An empty one is harmless, and never held back.

const CONTROLS = "button, a[href], [data-meaning]";
/** Longer than a double tap, and shorter than reading a new button. */
const MILLISECONDS = 450;
/** How far the second tap of a pair may land from the first, in pixels. */
const REACH = 20;
/** How far a finger may move in a tap, and for how many milliseconds it may stay down. */
const WOBBLE = 10;
const LONGEST_TAP = 500;

/**
 * The last press, for as long as another would be its double. A key has no place.
 * @type {{ meaning: string, x?: number, y?: number } | undefined}
 */
let last;
let forget = 0;
let key = "";
/** @type {WeakMap<Element, number>} */
const settling = new WeakMap();

/** @param {Element | null | undefined} control */
const meaningOf = (control) => control?.getAttribute("data-meaning") ?? control?.textContent ?? "";

/** @param {Element | null | undefined} control */
function unsettle(control) {
  if (!control || ["", last?.meaning].includes(meaningOf(control))) return;
  control.setAttribute("aria-disabled", "true");
  clearTimeout(settling.get(control));
  settling.set(control, setTimeout(() => control.removeAttribute("aria-disabled"), MILLISECONDS));
}

/** @param {NonNullable<typeof last>} press */
function remember(press) {
  last = press;
  clearTimeout(forget);
  forget = setTimeout(() => (last = undefined), MILLISECONDS);
}

/** Whatever now lies where the finger has just been. */
function unsettleUnderFinger() {
  if (last?.x !== undefined) unsettle(document.elementFromPoint(last.x, last.y ?? 0)?.closest(CONTROLS));
}

addEventListener("keydown", ({ code }) => {
  if (code !== key) last = undefined;
  key = code;
}, true);
// Or the presses that early-input.js now passes on, all at once, would count as one key's double.
addEventListener("hydrated", () => (key = ""));

addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const [meaning, isKey, x, y] = [meaningOf(control), event.detail === 0, event.clientX, event.clientY];
  // A click with neither a key nor a finger is one that a label, or early-input.js, passes on.
  if (isKey && !key) return;
  const isDouble = last && (isKey ? last.x === undefined : Math.hypot(x - (last.x ?? NaN), y - (last.y ?? NaN)) <= REACH);
  // Someone who presses a key aims at a name, not at a place.
  if ((isDouble && meaning !== last?.meaning) || (!isKey && control?.hasAttribute("aria-disabled"))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    if (!isKey) key = "";
    remember(isKey ? { meaning } : { meaning, x, y });
  }
}, true);

// While one finger rests on the screen, a browser makes no click of another's tap. A touch during a drag is no tap.
/** @type {PointerEvent | undefined} */
let secondFinger;
addEventListener("pointerdown", (press) => {
  secondFinger = press.pointerType === "touch" && !press.isPrimary && !document.querySelector(".dragging") ? press : undefined;
});
addEventListener("pointerup", ({ pointerId, timeStamp, clientX, clientY }) => {
  if (pointerId !== secondFinger?.pointerId) return;
  const isStill = Math.hypot(clientX - secondFinger.clientX, clientY - secondFinger.clientY) <= WOBBLE;
  const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
  if (isStill && timeStamp - secondFinger.timeStamp < LONGEST_TAP) secondFinger.target?.dispatchEvent(click);
});

new MutationObserver((changes) => {
  const sheets = changes.filter((change) => change.attributeName === "open");
  // A control that is drawn again has all its attributes taken off and put back.
  const hasNewMeaning = (/** @type {Element} */ control) =>
    changes.find((change) => change.target === control && change.attributeName === "data-meaning")?.oldValue !== meaningOf(control);
  for (const { target, attributeName, addedNodes } of changes) {
    if (attributeName === "data-meaning" && target instanceof Element && hasNewMeaning(target)) unsettle(target);
    // A sheet that the player has opened is what they expect.
    for (const node of sheets.length && last ? [] : addedNodes) {
      if (node instanceof Element) [node, ...node.querySelectorAll(CONTROLS)].filter((it) => it.matches(CONTROLS)).forEach(unsettle);
    }
  }
  if (sheets.length && last) unsettleUnderFinger();
  // One that comes or goes by itself changes everything.
  else if (sheets.length) (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS).forEach(unsettle);
}).observe(document.body, { subtree: true, childList: true, attributeOldValue: true, attributeFilter: ["data-meaning", "open"] });

// The second tap of a pair can land on the next page.
try {
  const { at, ...press } = JSON.parse(sessionStorage.getItem("tap") ?? "{}");
  sessionStorage.removeItem("tap");
  if (Math.abs(Date.now() - at) < MILLISECONDS) remember(press);
  unsettleUnderFinger();
  addEventListener("pagehide", () => last && sessionStorage.setItem("tap", JSON.stringify({ ...last, at: Date.now() })));
} catch {
  // Storage is forbidden, and the guard ends with the page.
}
