// A stand-in for the browser's speech, whose lines end only when a test says so.
import { QUICKLY, expect } from "./fixtures.js";

/** The remote voices come first and are the defaults, as in Chrome. */
export const REMOTE_VOICES = ["en-GB", "fr-FR"].map((lang) => ({ name: `remote ${lang}`, lang, localService: false, default: true }));
export const LOCAL_VOICES = ["frr-DE", "fr_CA", "en-US", "en-GB"].map((lang) => ({ name: `local ${lang}`, lang, localService: true }));

/** It runs in the page. `refusal` is what becomes of a line before the first tap: an "error", or "silence". */
function install({ voices, refusal }) {
  const queue = [];
  let isAllowed = !refusal;
  addEventListener("pointerup", () => (isAllowed = true), true);
  const synthesis = {
    voices,
    queue,
    said: [],
    refused: 0,
    getVoices: () => synthesis.voices,
    speak(utterance) {
      if (isAllowed) {
        queue.push(utterance);
        synthesis.said.push({ text: utterance.text, voice: utterance.voice?.name });
        queueMicrotask(() => utterance.onstart?.());
      } else {
        synthesis.refused++;
        if (refusal === "error") queueMicrotask(() => utterance.onerror?.({ error: "not-allowed" }));
      }
    },
    cancel() {
      for (const utterance of queue.splice(0)) setTimeout(() => utterance.onerror?.({ error: "interrupted" }));
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

export class Speech {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** For every page that is visited from now on. */
  async install({ voices = [...REMOTE_VOICES, ...LOCAL_VOICES], refusal = "", isOn = false } = {}) {
    await this.page.addInitScript(install, { voices, refusal });
    if (isOn) await this.page.addInitScript('localStorage.setItem("read-aloud", "on")');
    return this;
  }

  /** Each line that this page has begun, with its voice. */
  said() {
    return this.page.evaluate(() => speechSynthesis.said);
  }

  /** The line that is being said, and any that wait behind it. */
  queue() {
    return this.page.evaluate(() => speechSynthesis.queue.map((utterance) => utterance.text));
  }

  /** @param {import("@playwright/test").Locator} element */
  async expectReading(element) {
    await expect(async () => {
      const text = (await element.textContent()).replace(/\s+/g, " ").trim();
      expect(await this.queue()).toEqual([text]);
    }).toPass({ ...QUICKLY, timeout: 20_000 });
  }

  async expectSilence() {
    await expect.poll(() => this.queue(), QUICKLY).toEqual([]);
  }

  finishLine() {
    return this.page.evaluate(() => speechSynthesis.queue.shift().onend());
  }

  /** @param {object[]} voices */
  loadVoices(voices) {
    return this.page.evaluate((loaded) => {
      speechSynthesis.voices = loaded;
      speechSynthesis.onvoiceschanged();
    }, voices);
  }
}
