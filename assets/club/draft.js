// The text of the paste box. It is kept at each key, and a starter only sets it aside.

import { redraw } from "./state.js";
import { keep, recall, whenAnotherTabKeeps } from "./storage.js";

/**
 * `isEdited` tells the entrant's own text from an untouched starter.
 * @typedef {{ text: string, isEdited: boolean }} Draft
 */

const KEY = "drafts";

/** The one in the box comes first. @type {Draft[]} */
let drafts = [{ text: "", isEdited: false }];
let isKept = true;

function load() {
  const kept = recall(KEY);
  if (Array.isArray(kept) && kept.length > 0 && kept.every((draft) => typeof draft?.text === "string")) drafts = kept;
}

/** @param {Draft[]} changed */
function save(changed) {
  drafts = changed;
  isKept = keep(KEY, drafts);
}

/** @param {Draft} draft */
const isWorthKeeping = ({ text, isEdited }) => isEdited && text.trim() !== "";

export function currentDraft() {
  return { ...drafts[0], isKept, hasEarlier: drafts.length > 1 };
}

/** @param {string} text */
export function editDraft(text) {
  save([{ text, isEdited: true }, ...drafts.slice(1)]);
}

/** @param {string} text */
export function beginFromStarter(text) {
  save([{ text, isEdited: false }, ...drafts.filter(isWorthKeeping)]);
}

/** Each call brings the next, and the text in the box goes to the end of the line. */
export function bringBackEarlierDraft() {
  save([...drafts.slice(1), ...drafts.slice(0, 1).filter(isWorthKeeping)]);
}

load();
whenAnotherTabKeeps(KEY, () => {
  if (isKept) load();
  redraw();
});
addEventListener("beforeunload", (event) => !isKept && drafts.some(isWorthKeeping) && event.preventDefault());
