// This visitor's language. It begins as the browser's, and a choice stays in this browser.

import { messageIn, numberIn } from "../report/messages.js";
import { keep, recall } from "./storage.js";

/** @import { Arguments, Catalog } from "../report/messages.js" */

const KEY = "language";
const PATIENCE_MS = 30_000;
const RETRY_MS = 2000;

/** @type {Catalog & { languages: { code: string, name: string }[] }} */
let catalog = { language: "en", groupMark: ",", decimalMark: ".", messages: {}, languages: [] };
let chosen = recall(KEY);

/** Its code. */
export const language = () => catalog.language;

/** All that the host has. */
export const languages = () => catalog.languages;

/** The choice whose messages may still be on their way, or else the language on show. */
export const wantedLanguage = () => languages().find(({ code }) => code === chosen)?.code ?? language();

/** The id is always a plain literal, so that a test can find it. @param {string} id @param {Arguments} [values] */
export const say = (id, values) => messageIn(catalog, id, values);

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, options) => numberIn(catalog, value, options);

/** Null if the host did not answer. @returns {Promise<typeof catalog | null>} */
async function fetchCatalog() {
  const wishes = [chosen, ...navigator.languages].filter((tag) => typeof tag === "string" && /^[\w-]+$/.test(tag));
  try {
    const headers = { "Accept-Language": wishes.join(",") };
    const response = await fetch("/assets/messages.json", { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** Tries until the host answers. */
export async function loadLanguage() {
  for (;;) {
    const asked = chosen;
    const loaded = await fetchCatalog();
    // A later choice has its own request.
    if (asked !== chosen) return;
    if (loaded) {
      catalog = loaded;
      document.documentElement.lang = loaded.language;
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {string} code */
export function chooseLanguage(code) {
  chosen = code;
  keep(KEY, code);
  return loadLanguage();
}
