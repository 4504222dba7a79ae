// When the control that has the focus goes away, the focus stays nearby, and does not drop to the body.

/** @type {Element | undefined} */
let latest;
/**
 * The same, outside any sheet.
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
  const places = sheet ? [sheet.querySelector(".sheet-head h2")] : [underneath, ...["[data-result]", "[data-prompt]", "main h1"].map((it) => document.querySelector(it))];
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
  // After the frame, when asking what is visible costs no layout.
  if (latest && !isScheduled) requestAnimationFrame(() => setTimeout(restore));
  isScheduled = Boolean(latest);
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open", "class"] });
