// What the whole page knows. Whoever changes it calls `redraw`.

/** @import { Look } from "../report/board.js" */
/** @import { Entrant, Night, RunningBoard, Table } from "./types.js" */

export const state = {
  connection: /** @type {"connecting" | "live" | "lost" | "full"} */ ("connecting"),
  night: /** @type {Night | null} */ (null),
  table: /** @type {Table | null} */ (null),
  boards: /** @type {RunningBoard[]} */ ([]),
  /** When each board's position arrived, by the game's id. Its clock runs from then. */
  positionsSince: /** @type {Map<number, number>} */ (new Map()),
  look: /** @type {Look | null} */ (null),
  /** Rises whenever a list of games may have changed. */
  revision: 0,
  /** The host's clock less this device's. */
  clockOffsetMs: 0,
  token: /** @type {string | null} */ (null),
  entrant: /** @type {Entrant | null} */ (null),
};

let draw = () => {};
let isDue = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** Several calls in a row draw once. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** @type {number | null} */
let timer = null;
let timerDue = 0;

/** For a view that shows a time, or that has to ask again. The earliest wish counts. @param {number} ms */
export function redrawIn(ms) {
  const due = performance.now() + ms;
  if (timer !== null && timerDue <= due) return;
  clearTimeout(timer ?? undefined);
  timerDue = due;
  timer = setTimeout(() => {
    timer = null;
    redraw();
  }, ms);
}

/** Null without a deadline. @param {Night} night */
export function secondsLeft({ deadline }) {
  return deadline === null ? null : Math.ceil(deadline - (Date.now() + state.clockOffsetMs) / 1000);
}
