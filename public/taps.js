// Nothing changes under a finger: a control that has just changed its meaning ignores that moment's tap.
// A control's meaning is its `data-meaning`, or else its words. A control whose meaning is empty is never held back.

const CONTROLS = "button, a[href], [data-meaning]";
/** How long a control is held back: longer than a double tap takes, and shorter than reading a new button. */
const MILLISECONDS = 450;
/** How far the second tap of a pair may land from the first, in pixels. */
const REACH = 20;
/** How far a finger may move in a tap, and for how many milliseconds it may stay down. */
const WOBBLE = 10;
const LONGEST_TAP = 500;

/**
 * The last press, for as long as another would make it a double tap. The press of a key has no `x` and `y`.
 * @type {{ meaning: string, x?: number, y?: number } | undefined}
 */
let last;
/** The timer that clears `last`. */
let forget = 0;
/** The last key that was pressed, until a finger taps. */
let key = "";
/**
 * For each control that is held back, the timer that lets it go.
 * @type {WeakMap<Element, number>}
 */
const settling = new WeakMap();

/** @param {Element | null | undefined} control */
const meaningOf = (control) => control?.getAttribute("data-meaning") ?? control?.textContent ?? "";

/**
 * Holds a control back for a moment, unless it means what was just pressed.
 * @param {Element | null | undefined} control
 */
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

/** Holds back whatever now lies where the finger has just been. */
function unsettleUnderFinger() {
  if (last?.x === undefined) return;
  unsettle(document.elementFromPoint(last.x, last.y ?? 0)?.closest(CONTROLS));
}

addEventListener("keydown", ({ code }) => {
  if (code !== key) last = undefined;
  key = code;
}, true);
// early-input.js now passes on its presses, all at once. They must not count as a double press of the last key.
addEventListener("hydrated", () => (key = ""));

addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const meaning = meaningOf(control);
  const isKey = event.detail === 0;
  const { clientX: x, clientY: y } = event;
  // A click with neither a key nor a finger is one that a label, or early-input.js, passes on.
  if (isKey && !key) return;
  const isNearLast = Math.hypot(x - (last?.x ?? NaN), y - (last?.y ?? NaN)) <= REACH;
  const isDouble = last && (isKey ? last.x === undefined : isNearLast);
  // Only a finger is held back: someone who presses a key has chosen a control by its name, not by its place.
  const isHeldBack = !isKey && control?.hasAttribute("aria-disabled");
  if ((isDouble && meaning !== last?.meaning) || isHeldBack) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    if (!isKey) key = "";
    remember(isKey ? { meaning } : { meaning, x, y });
  }
}, true);

// While one finger rests on the screen, a browser makes no click of another's tap, so it is made here. A touch during
// a drag is no tap.
/** @type {PointerEvent | undefined} */
let secondFinger;
addEventListener("pointerdown", (press) => {
  const isSecondFinger = press.pointerType === "touch" && !press.isPrimary;
  secondFinger = isSecondFinger && !document.querySelector(".dragging") ? press : undefined;
});
addEventListener("pointerup", ({ pointerId, timeStamp, clientX, clientY }) => {
  if (pointerId !== secondFinger?.pointerId) return;
  const isStill = Math.hypot(clientX - secondFinger.clientX, clientY - secondFinger.clientY) <= WOBBLE;
  const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
  const isBrief = timeStamp - secondFinger.timeStamp < LONGEST_TAP;
  if (isStill && isBrief) secondFinger.target?.dispatchEvent(click);
});

new MutationObserver((changes) => {
  const hasSheetChanged = changes.some((change) => change.attributeName === "open");
  // The controls of a sheet that the player has just opened are no surprise, and are not held back.
  const isPlayersSheet = hasSheetChanged && last;
  // A control that is drawn again has its attributes taken off and put back, so only the first change has its old meaning.
  const hasNewMeaning = (/** @type {Element} */ control) => {
    const first = changes.find((change) => change.target === control && change.attributeName === "data-meaning");
    return first?.oldValue !== meaningOf(control);
  };
  for (const { target, attributeName, addedNodes } of changes) {
    if (attributeName === "data-meaning" && target instanceof Element && hasNewMeaning(target)) unsettle(target);
    if (isPlayersSheet) continue;
    for (const node of addedNodes) {
      if (!(node instanceof Element)) continue;
      if (node.matches(CONTROLS)) unsettle(node);
      node.querySelectorAll(CONTROLS).forEach(unsettle);
    }
  }
  if (isPlayersSheet) {
    unsettleUnderFinger();
  } else if (hasSheetChanged) {
    // A sheet that opens or closes by itself changes every control in view.
    const inView = document.querySelector("dialog[open]") ?? document;
    inView.querySelectorAll(CONTROLS).forEach(unsettle);
  }
}).observe(document.body, { subtree: true, childList: true, attributeOldValue: true, attributeFilter: ["data-meaning", "open"] });

// The second tap of a pair can land on the next page.
try {
  const { at, ...press } = JSON.parse(sessionStorage.getItem("tap") ?? "{}");
  sessionStorage.removeItem("tap");
  if (Math.abs(Date.now() - at) < MILLISECONDS) remember(press);
  unsettleUnderFinger();
  addEventListener("pagehide", () => {
    if (last) sessionStorage.setItem("tap", JSON.stringify({ ...last, at: Date.now() }));
  });
} catch {
  // Storage is forbidden, and the guard ends with the page.
}
