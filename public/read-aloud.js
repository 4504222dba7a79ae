// Reads the board's words aloud, while `data-read-aloud` on the root says so.
// Nothing is queued: each line is chosen from what is on screen when the voice is free, so none can be stale.

/** What is read, in this order: a lesson's title, a rival's line, a banner, the one message, and the end of a game. */
const SOURCES = [".practice .task", "[data-line]", ".notices p", "[data-prompt]", "[data-result]", ".ending .reason"];
/** What has happened, which stays true when it leaves the screen. */
const NEWS = "[data-line], .message:is(.opening, .milestone, .outcome) [data-prompt]";
/** The parts of a board change a frame apart. It is read once it has been still for this many milliseconds. */
const SETTLE = 120;

/** @typedef {{ key: string, text: string, isNews: boolean, isPassing: boolean }} Line */

const root = document.documentElement;
/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/**
 * The keys of the lines that have been read, for as long as they stay on screen.
 * @type {Set<string>}
 */
let heard = new Set();
/**
 * The line that the voice has been given. Its utterance is held, or a browser may drop it before its `end` event.
 * @type {{ line: Line, utterance: SpeechSynthesisUtterance, hasBegun: boolean, hasPlayerActed: boolean } | undefined}
 */
let current;
let settling = 0;

const isOn = () => root.dataset.readAloud === "true";

/** @param {string} tag such as "fr-CA", or Android's "fr_CA" */
const primarySubtag = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** Never a remote voice, which would send the players' names to its maker. */
function localVoice() {
  const voices = synthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && primarySubtag(voice.lang) === primarySubtag(root.lang));
  const regional = usable.filter((voice) => navigator.languages.includes(voice.lang.replace("_", "-")));
  const best = regional.length > 0 ? regional : usable;
  return best.find((voice) => voice.default) ?? best.at(0);
}

/** @type {(element: Element) => Line} */
function lineOf(element) {
  const text = (element.textContent ?? "").replace(/\p{Bidi_Control}/gu, "").replace(/\s+/g, " ").trim();
  // A banner that counts down is still the same line.
  const key = element.matches(".banner > p") ? text.replace(/\d+/g, "") : text;
  // While steps are being shown, the message changes faster than it could be said. Only what a step has settled is read.
  const isShowingSteps = element.matches("[data-prompt]") && element.firstElementChild?.getAttribute("aria-hidden") === "true";
  const isPassing = isShowingSteps && !element.closest(".milestone, .outcome");
  return { key, text, isNews: element.matches(NEWS), isPassing };
}

function linesOnScreen() {
  const elements = SOURCES.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const shown = elements.filter((element) => element.getClientRects().length > 0);
  return shown.map(lineOf).filter((line) => line.text);
}

/** @type {(line: Line, voice: SpeechSynthesisVoice) => void} */
function say(line, voice) {
  const utterance = new SpeechSynthesisUtterance(line.text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  const goOn = () => {
    if (current?.utterance !== utterance) return;
    heard.add(current.line.key);
    current = undefined;
    follow();
  };
  utterance.onstart = () => {
    if (current?.utterance !== utterance) return;
    current.hasBegun = true;
    heard.add(line.key);
  };
  utterance.onend = goOn;
  // A line that was refused for want of a tap waits for one.
  utterance.onerror = ({ error }) => error === "not-allowed" || goOn();
  current = { line, utterance, hasBegun: false, hasPlayerActed: false };
  synthesis?.speak(utterance);
}

function stop() {
  if (!current) return;
  current = undefined;
  synthesis?.cancel();
}

/** @param {Line} line such as "Your turn: drag a mana." */
const taskOf = ({ text }) => text.slice(text.indexOf(":") + 1);

/**
 * Stops a line that has left the screen, unless it is still true and the player is still listening.
 * @param {Line[]} lines
 */
function dropStaleLine(lines) {
  if (!current) return;
  const { line, hasPlayerActed } = current;
  if (lines.some(({ key }) => key === line.key)) return;
  // "Plan your turn: …" becomes "Your turn: …", and need not start again.
  const sameTask = lines.find((other) => taskOf(other) === taskOf(line));
  if (hasPlayerActed || !(sameTask || line.isNews)) stop();
  else if (sameTask) current.line = sameTask;
}

/** Brings the voice into line with the screen. */
function follow() {
  const voice = localVoice();
  root.toggleAttribute("data-no-voice", isOn() && !voice);
  const lines = isOn() ? linesOnScreen() : [];
  const keys = lines.map((line) => line.key);
  heard = new Set(keys.filter((key) => heard.has(key)));
  if (document.hidden || !voice || !isOn()) return stop();
  dropStaleLine(lines);
  const next = lines.find((line) => !line.isPassing && !heard.has(line.key));
  if (next && !current) say(next, voice);
}

function onTapOrKey() {
  if (!current) return;
  current.hasPlayerActed = true;
  // Browsers refuse to speak before a first tap or key, and Safari does so without an error.
  if (!current.hasBegun) stop();
  follow();
}

function followOnceSettled() {
  clearTimeout(settling);
  if (isOn()) settling = setTimeout(follow, SETTLE);
}

// At once, as Safari lets a first line be spoken only during the tap on the switch.
new MutationObserver(follow).observe(root, { attributeFilter: ["data-read-aloud"] });
new MutationObserver(followOnceSettled).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-hidden", "class"] });
// A browser lists its voices some time after it is first asked.
if (synthesis) synthesis.onvoiceschanged = follow;
document.addEventListener("visibilitychange", () => (document.hidden ? stop() : followOnceSettled()));
// The voice is the browser's, and would outlast the page.
addEventListener("pagehide", stop);
addEventListener("pointerup", onTapOrKey);
addEventListener("keydown", onTapOrKey);
follow();
