// "Play against a bot" before the WASM has come: the form is posted as it is, with what this browser remembers.

const form = /** @type {HTMLFormElement} */ (document.getElementById("bot-form"));
const play = /** @type {HTMLButtonElement} */ (form.querySelector("[type=submit]"));
const levels = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
/** With a service worker, the form waits for the WASM: it is in the cache, and only it can start a game with no network. */
const hasWorker = Boolean(navigator.serviceWorker?.controller);
/** Where the page preloads the WASM, the browser shares one download among all who ask for it. */
const canCarry = !hasWorker && "SharedWorker" in window && Boolean(document.querySelector("link[rel=preload][as=fetch]"));
const CARRIER = new URL("carrier.js", import.meta.url);
/** Whether a tap is waiting for the WASM. */
let isWaiting = false;
let isPosted = false;

const isHydrated = () => document.body.hasAttribute("data-hydrated");

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * Storage may be forbidden, or hold what cannot be read. The form then stays as it is.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Everything but remembering works.
  }
}

/** @param {Storage} storage */
function recallLevel(storage) {
  for (const option of levels.options) option.selected ||= option.value === storage.getItem("level");
}

/** @param {Storage} storage */
function recallVariant(storage) {
  const { dungeon, rules } = JSON.parse(storage.getItem("variant") ?? "");
  field("rules").value = rules.join(" ");
  field("dungeon").value = dungeon;
}

/** @param {Storage} storage */
function rememberVariant(storage) {
  const rules = field("rules").value.split(" ").filter(Boolean);
  storage.setItem("variant", JSON.stringify({ dungeon: field("dungeon").value, rules }));
}

/** Keeps the WASM's download going once this page has gone. */
function carryDownload() {
  try {
    new SharedWorker(CARRIER, /** @type {WorkerOptions} */ ({ extendedLifetime: true }));
  } catch {
    // A browser that blocks cookies refuses shared workers too.
  }
}

// The carrier is fetched into the cache now, as it must be running before the game's page comes.
if (canCarry) fetch(CARRIER).then((response) => response.text()).catch(() => {});
withStorage(recallLevel);
withStorage((storage) => (field("name").value = storage.getItem("own-name") ?? ""));
if (!form.hasAttribute("data-linked")) withStorage(recallVariant);

levels.addEventListener("input", () => withStorage((storage) => storage.setItem("level", levels.value)));

addEventListener("submit", (event) => {
  // Once posted, it stays a plain form: the WASM would make a second game of a second tap.
  if (event.target !== form || (isHydrated() && !isPosted)) return;
  event.stopPropagation();
  play.setAttribute("aria-busy", "true");
  if (hasWorker) {
    event.preventDefault();
    isWaiting = true;
  } else {
    isPosted = true;
    withStorage(rememberVariant);
    if (canCarry) carryDownload();
  }
}, true);

addEventListener("hydrated", () => {
  if (!isWaiting) return;
  // The WASM must know that the worker can stand in for the server, and offline.js would say so too late for this tap.
  document.body.setAttribute("data-has-worker", "");
  form.requestSubmit();
});

// When the player comes back from the game, the form needs a new key, or it would lead to the same game again.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  isPosted = false;
  play.setAttribute("aria-busy", "false");
  field("key").value = String(Math.random());
});
