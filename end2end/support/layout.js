// The one layout check: nothing is clipped, overlapping or covered.

/**
 * What is wrong with the page as it stands, in words. It runs in the page.
 * @param {{ mayScroll: boolean, safe?: Record<"top" | "right" | "bottom" | "left", number> }} options
 */
export function faults({ mayScroll, safe = { top: 0, right: 0, bottom: 0, left: 0 } }) {
  /** How far a box may stray, for rounding and for the air around letters. */
  const SLACK = 2;
  const root = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  /** @type {string[]} */
  const found = [];
  /** @param {Element} it */
  const name = (it) => (it.getAttribute("aria-label") ?? it.getAttribute("data-runner") ?? it.textContent).trim().slice(0, 40) || it.getAttribute("class");
  /** @type {(isSound: unknown, fault: string, ...culprits: Element[]) => unknown} */
  const check = (isSound, fault, ...culprits) => isSound || found.push(`${fault}: ${culprits.map(name).join(" / ")}`);
  /** @param {Element} it */
  const isShown = (it) => it.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !it.closest(".sr-only, .yields > .notices:has(.banner) + .prompt");
  /** @param {string} selector */
  const shown = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  /** @param {Element} it */
  const box = (it) => it.getBoundingClientRect();
  /** @type {(one: DOMRect, other: DOMRect) => DOMRect} */
  const common = (one, other) => {
    const [x, y] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    return new DOMRect(x, y, Math.max(0, Math.min(one.right, other.right) - x), Math.max(0, Math.min(one.bottom, other.bottom) - y));
  };
  /** @type {(inner: DOMRect, outer: DOMRect) => boolean} */
  const isWithin = (inner, outer) => inner.width - common(inner, outer).width <= SLACK && inner.height - common(inner, outer).height <= SLACK;
  /** @param {DOMRect} area */
  const isSome = (area) => Math.min(area.width, area.height) > SLACK;
  /** @type {(it: Element | null) => Element[]} */
  const lineage = (it) => (it && root.contains(it) ? [it, ...lineage(it.parentElement)] : []);
  /** What scrolls, or ends in "…", hides the rest on purpose. */
  const windows = (/** @type {Element} */ it) => lineage(it).filter((up) => getComputedStyle(up).overflowY === "auto" || getComputedStyle(up).textOverflow === "ellipsis");
  /** @type {(it: Element, area: DOMRect) => DOMRect} */
  const inView = (it, area) => windows(it).map(box).reduce(common, area);

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (!mayScroll && scrollHeight > innerHeight)) found.push("the page scrolls");
  const screen = new DOMRect(safe.left, safe.top - scrollY, innerWidth - safe.left - safe.right, Math.max(innerHeight, scrollHeight) - safe.top - safe.bottom);

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  /** @type {[Element, DOMRect][]} */
  const lines = [];
  while (walker.nextNode()) {
    const [it, range] = [walker.currentNode.parentElement, new Range()];
    if (!walker.currentNode.textContent.trim() || !isShown(it) || it.closest("select, textarea")) continue;
    range.selectNode(walker.currentNode);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters, whichever way it is turned.
      const air = Math.min(line.width, line.height, 1.2 * parseFloat(getComputedStyle(it).fontSize)) / 5;
      const letters = inView(it, new DOMRect(line.x + air, line.y + air, line.width - 2 * air, line.height - 2 * air));
      if (isSome(letters)) lines.push([it, letters]);
    }
  }
  const frames = ".game, dialog, .btn, .row, .order, .party, .call, .option, .prompt, .message, .banner, .task, .lane, .team, .desk, .status, .block";
  for (const [it, letters] of lines) {
    check([screen, ...lineage(it).filter((up) => up.matches(frames)).map(box)].every((frame) => isWithin(letters, frame)), "text is clipped or spills", it);
  }
  for (const it of shown("*").filter((it) => getComputedStyle(it).textOverflow === "ellipsis" && it.scrollWidth > it.clientWidth)) {
    check(it.matches(".name") && it.clientWidth >= 3.5 * parseFloat(getComputedStyle(it).fontSize), "text is cut short", it);
  }

  /** @type {[Element, DOMRect][]} */
  const parts = shown(".status > *, .dungeon, .team, .message, .scrubber, .tray, .actions > *, .podium, .story").map((it) => [it, box(it)]);
  // A sheet's foot lies over what has yet to be scrolled to.
  const isApart = (/** @type {Element} */ one, /** @type {Element} */ other) => one === other || one.closest(".sheet-foot") !== other.closest(".sheet-foot");
  for (const all of [lines, parts]) {
    all.forEach(([one, area], index) => all.slice(0, index).forEach(([other, its]) => check(isApart(one, other) || !isSome(common(area, its)), "overlap", one, other)));
  }

  const solid = document.head.appendChild(document.createElement("style"));
  solid.textContent = ".banner, .banner * { pointer-events: auto !important }";
  const controls = shown("button, a, select, input, textarea, summary");
  for (const it of [...controls, ...shown(".dungeon, .team")]) {
    const area = inView(it, box(it));
    if (!isSome(area)) continue;
    check(isWithin(area, screen), "off the screen", it);
    // A fiole's manas lie on its card, and are its to cover.
    const shares = it.matches(".dungeon, .team") ? [0.1, 0.5, 0.9] : [0.5];
    const tops = shares.flatMap((x) => shares.map((y) => document.elementFromPoint(area.x + x * area.width, area.y + y * area.height)));
    check(tops.every((top) => !top || it.contains(top) || top.closest(".sheet-foot") || (it.matches(".card-face") && it.parentElement.contains(top))), "covered", it);
  }
  solid.remove();
  const isTiny = innerWidth < 360 || innerHeight < (innerWidth > innerHeight ? 361 : 640);
  for (const it of controls) {
    const least = it.matches(".slot") && isTiny ? 36 : 44;
    check(Math.min(box(it).width, box(it).height) >= least - 0.5, `under ${least} px`, it);
  }
  for (const it of shown(".words")) check(it.scrollHeight <= it.clientHeight + SLACK, "a message does not fit", it);
  for (const it of shown(".covered > :not(.cover) *")) check(false, "shows through", it);
  for (const it of shown("[data-runner]")) check(box(it.querySelector(".body")).height >= 24 && isWithin(box(it.querySelector(".touch")), box(it.closest(".dungeon"))), "runner too small, or outside", it);
  for (const it of shown(".game .place")) {
    const isOnTop = root.querySelector(".runners").compareDocumentPosition(it) & Node.DOCUMENT_POSITION_FOLLOWING;
    check(isOnTop && box(it).height >= 10 && isWithin(box(it), box(it.closest(".dungeon"))), "room number hidden", it);
  }
  return [...new Set(found)];
}
