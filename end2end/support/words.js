// The product's own texts, for tests that run in each language.
import { readFileSync, readdirSync } from "node:fs";

const FOLDER = new URL("../../locales/", import.meta.url);

/** @param {string} language */
export function wordsOf(language) {
  return JSON.parse(readFileSync(new URL(`${language}.json`, FOLDER), "utf8"));
}

export const LANGUAGES = readdirSync(FOLDER).map((file) => file.replace(/\.json$/, ""));
/** A browser's locale for each language. */
export const LOCALES = Object.fromEntries(LANGUAGES.map((language) => [language, wordsOf(language).site.locale]));

/**
 * @param {string} text such as "Call {colour}"
 * @param {string | Record<string, string>} noun for its one parameter, with its cases if it has any
 */
export function fill(text, noun) {
  return text.replace(/\{(\w)\w*(?::(\w+))?\}/, (_, initial, wanted = "plain") => {
    const form = typeof noun === "string" ? noun : noun[wanted];
    return initial === initial.toUpperCase() ? form[0].toUpperCase() + form.slice(1) : form;
  });
}
