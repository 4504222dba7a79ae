// Reads the board's words aloud, while `data-read-aloud` on the root says so.
// Nothing is queued: each line is chosen from what is on screen when the voice is free, so none can be stale.

/** What is read, in this order: a lesson's title, a rival's line, a banner, the one message, and the end of a game. */
const SOURCES = [".practice .task", "[data-line]", ".notices p", "[data-prompt]", "[data-result]", ".ending .reason"];
/** The parts of a board change a frame apart. It is read once it has been still for this many milliseconds. */
const SETTLE = 120;

/** @typedef {{ key: string, text: string, isPassing: boolean }} Line */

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
 * @type {{ key: string, utterance: SpeechSynthesisUtterance } | undefined}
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
  // While steps are being shown, the message changes faster than it could be said.
  const isPassing = element.matches("[data-prompt]") && element.firstElementChild?.getAttribute("aria-hidden") === "true";
  return { key, text, isPassing };
}

function linesOnScreen() {
  const elements = SOURCES.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const shown = elements.filter((element) => element.getClientRects().length > 0);
  return shown.map(lineOf).filter((line) => line.text);
}

/** @type {(line: Line, voice: SpeechSynthesisVoice) => void} */
function say({ key, text }, voice) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  const isCurrent = () => current?.utterance === utterance;
  const goOn = () => {
    if (!isCurrent()) return;
    heard.add(key);
    current = undefined;
    follow();
  };
  utterance.onstart = () => isCurrent() && heard.add(key);
  utterance.onend = goOn;
  // A line that was refused for want of a tap waits for one.
  utterance.onerror = ({ error }) => error === "not-allowed" || goOn();
  current = { key, utterance };
  synthesis?.speak(utterance);
}

function stop() {
  if (!current) return;
  current = undefined;
  synthesis?.cancel();
}

/** Brings the voice into line with the screen. */
function follow() {
  const voice = localVoice();
  root.toggleAttribute("data-no-voice", isOn() && !voice);
  const lines = isOn() ? linesOnScreen() : [];
  const keys = lines.map((line) => line.key);
  heard = new Set(keys.filter((key) => heard.has(key)));
  if (document.hidden || !voice) return stop();
  if (current && !keys.includes(current.key)) stop();
  const next = lines.find((line) => !line.isPassing && !heard.has(line.key));
  if (next && !current) say(next, voice);
}

/** Browsers refuse to speak before a first tap or key, and Safari does so without an error. */
function retryRefusedLine() {
  if (!current || heard.has(current.key)) return;
  stop();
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
addEventListener("pointerup", retryRefusedLine);
addEventListener("keyup", retryRefusedLine);
follow();
