// When the control that has the focus goes away, the focus stays nearby, and does not drop to the body.

/**
 * The last element that had the focus.
 * @type {Element | undefined}
 */
let latest;
/**
 * The last one outside any sheet.
 * @type {Element | undefined}
 */
let underneath;
let isScheduled = false;

/**
 * @param {Element | null | undefined} element
 * @returns {element is HTMLElement}
 */
function isThere(element) {
  return element instanceof HTMLElement && element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

function restore() {
  isScheduled = false;
  const active = document.activeElement;
  if (isThere(active === document.body ? latest : active)) return;
  const sheet = document.querySelector("dialog[open]");
  const landmarks = ["[data-result]", "[data-prompt]", "main h1"].map((selector) => document.querySelector(selector));
  const places = sheet ? [sheet.querySelector(".sheet-head h2")] : [underneath, ...landmarks];
  const place = places.find(isThere);
  if (place && place.tabIndex < 0) place.tabIndex = -1;
  place?.focus({ preventScroll: true });
}

addEventListener("focusin", ({ target }) => {
  if (!(target instanceof Element)) return;
  latest = target;
  if (!target.closest("dialog")) underneath = target;
});

new MutationObserver(() => {
  if (!latest || isScheduled) return;
  isScheduled = true;
  // It runs after the frame, when asking what is visible costs no layout.
  requestAnimationFrame(() => setTimeout(restore));
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open", "class"] });
