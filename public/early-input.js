// What the player does before the WASM has come is kept, and done once it has.

/** What bot-form.js answers without the WASM. */
const ANSWERED_AT_ONCE = "#bot-form";

/** @type {(() => void)[]} */
const waiting = [];
const early = new AbortController();
/** @type {Element | null} */
let pressedMana = null;

/**
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type], target: Element) => void} keep
 */
function catchEarly(type, keep) {
  /** @param {WindowEventMap[Type]} event */
  const listener = (event) => {
    if (event.target instanceof Element) keep(event, event.target);
  };
  addEventListener(type, listener, { capture: true, signal: early.signal });
}

/** @param {Element | null | undefined} control */
function keepTap(control) {
  // A second tap on a control that is already waiting is ignored: the player only wonders why nothing happens.
  if (!control || control.getAttribute("aria-busy") === "true") return;
  const meaning = control.getAttribute("data-meaning");
  control.setAttribute("aria-busy", "true");
  waiting.push(() => {
    control.setAttribute("aria-busy", "false");
    const meansTheSame = control.getAttribute("data-meaning") === meaning;
    if (meansTheSame) control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
}

/** @type {(type: "drop" | "paste", data: DataTransfer | null) => void} */
function keepData(type, data) {
  // The data is copied, as the browser empties the original once the event is over.
  const copy = new DataTransfer();
  copy.setData("text/plain", data?.getData("text/plain") ?? "");
  for (const file of data?.files ?? []) copy.items.add(file);
  const event = type === "drop"
    ? new DragEvent(type, { bubbles: true, dataTransfer: copy })
    : new ClipboardEvent(type, { bubbles: true, clipboardData: copy });
  waiting.push(() => document.body.dispatchEvent(event));
}

/** @param {Event} event */
function keepValue({ type, target }) {
  if (!(target instanceof HTMLInputElement)) return;
  const { value } = target;
  waiting.push(() => {
    if (target.type !== "file") target.value = value;
    target.dispatchEvent(new Event(type, { bubbles: true }));
  });
}

if (document.getElementById("wasm")) {
  catchEarly("click", (_, target) => {
    if (!target.closest(ANSWERED_AT_ONCE)) keepTap(target.closest("button, [data-runner]"));
  });
  // A drag comes to the same as a tap on the mana and a tap on its goal.
  catchEarly("pointerdown", (_, target) => (pressedMana = target.closest("button[data-mana]")));
  catchEarly("pointerup", ({ clientX, clientY }) => {
    const goal = document.elementFromPoint(clientX, clientY)?.closest(".card, [data-runner], [data-bag]");
    if (!pressedMana || !goal || goal.contains(pressedMana)) return;
    keepTap(pressedMana);
    keepTap(goal.querySelector(".card-face") ?? goal);
  });
  catchEarly("input", keepValue);
  catchEarly("change", keepValue);
  if (document.querySelector(".drop-zone")) {
    catchEarly("dragover", (event) => event.preventDefault());
    catchEarly("drop", (event) => {
      event.preventDefault();
      keepData("drop", event.dataTransfer);
    });
    catchEarly("paste", (event, target) => {
      if (!target.matches("textarea")) keepData("paste", event.clipboardData);
    });
  }
}

addEventListener("hydrated", async () => {
  early.abort();
  for (const input of waiting) {
    input();
    // The page is given time to answer each input before the next.
    await new Promise((resolve) => setTimeout(resolve));
  }
});
