// The product's own texts, for tests that run in both languages.
import { readFileSync } from "node:fs";

export const LOCALES = { en: "en-GB", fr: "fr-FR" };

/** @param {"en" | "fr"} language */
export function wordsOf(language) {
  return JSON.parse(readFileSync(new URL(`../../locales/${language}.json`, import.meta.url), "utf8"));
}

/**
 * @param {string} text such as "Call {colour}"
 * @param {string} value for its one parameter
 */
export function fill(text, value) {
  return text.replace(/\{\w+\}/, value);
}
