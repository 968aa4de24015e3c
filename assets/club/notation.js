// How this visitor reads moves. It begins as the host's choice, and stays in this browser.

import { labelOf, notationFor, openingOf } from "../report/board.js";
import { element } from "./dom.js";
import { say } from "./language.js";
import { redraw, state } from "./state.js";
import { keep, recall } from "./storage.js";

/** @import { Replay, Turn } from "../report/board.js" */

const KEY = "notation";

let own = recall(KEY);

export function notation() {
  return notationFor(state.look ?? {}, own);
}

/** @param {Pick<Turn, "label" | "labels">} turn */
export function moveLabel(turn) {
  return labelOf(turn, notation());
}

/** Empty if it has no name. @param {Replay} replay */
export function openingName(replay) {
  return openingOf(replay, notation());
}

/** Nothing, in a game with only one notation. */
export function notationChooser() {
  const notations = state.look?.notations ?? [];
  /** @param {Event & { currentTarget: HTMLSelectElement }} event */
  const onchange = ({ currentTarget }) => {
    own = currentTarget.value;
    keep(KEY, own);
    redraw();
  };
  const options = notations.map(({ name, title }) => element("option", { value: name }, title));
  return options.length > 0 && element("select.notation", { "aria-label": say("page-notation"), value: notation(), onchange }, options);
}
