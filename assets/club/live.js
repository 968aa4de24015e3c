// Follows the host's feed, and finds it again. It uses `fetch` because an `EventSource` cannot carry a token.

import { Refusal, ask, request } from "./api.js";
import { resumeSession } from "./session.js";
import { redraw, state } from "./state.js";

/** @import { Night, RunningBoard, Table } from "./types.js" */

/** The host sends the time every 15 seconds, so a feed that is silent for this long is dead. */
const SILENCE_MS = 40_000;
const RETRY_MS = 2000;

let attempt = new AbortController();

/** @param {Night} night */
function takeNight(night) {
  const isAnother = night.name !== state.night?.name;
  state.night = night;
  if (isAnother) resumeSession(night);
}

/** @param {Table} table */
function takeTable(table) {
  state.table = table;
  state.revision += 1;
}

/** @param {RunningBoard[]} boards */
function takeBoards(boards) {
  /** @param {RunningBoard} board */
  const since = ({ id, plies, isRunning }) => {
    const isSame = state.boards.some((old) => old.id === id && old.plies === plies && old.isRunning === isRunning);
    return (isSame && state.positionsSince.get(id)) || performance.now();
  };
  state.positionsSince = new Map(boards.map((board) => [board.id, since(board)]));
  state.boards = boards;
}

/** @param {string} event Its lines, as they came. */
function takeEvent(event) {
  const lines = event.split("\n");
  /** @param {string} name */
  const field = (name) => lines.filter((line) => line.startsWith(name)).map((line) => line.slice(name.length).trim());
  const [name] = field("event:");
  const data = JSON.parse(field("data:").join("\n") || "null");
  if (name === "night") takeNight(data);
  if (name === "table") takeTable(data);
  if (name === "boards") takeBoards(data.boards);
  if (name === "time") state.clockOffsetMs = data.now * 1000 - Date.now();
  state.connection = "live";
  redraw();
}

/** Returns when the host ends the feed. @param {AbortController} controller */
async function readFeed(controller) {
  const watch = () => setTimeout(() => controller.abort(new Error("silence")), SILENCE_MS);
  let watchdog = watch();
  try {
    const reader = (await request("/api/live", { signal: controller.signal })).body?.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      const events = (unfinished + decoder.decode(part.value, { stream: true })).split("\n\n");
      unfinished = events.pop() ?? "";
      events.forEach(takeEvent);
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** Follows the feed for as long as it lasts. Returns the time to wait before the next try. */
async function connect() {
  try {
    // The host may have come back with another game, and the night says which token to send.
    const [night, look] = await Promise.all([ask("/api/night"), ask("/api/look")]);
    state.look = look;
    takeNight(night);
    redraw();
    attempt = new AbortController();
    await readFeed(attempt);
    return RETRY_MS / 4;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return 0;
    const { status, retryMs } = Refusal.from(error);
    const isFull = status === 503 || status === 429;
    state.connection = isFull ? "full" : "lost";
    state.boards = [];
    if (isFull) await ask("/api/table").then(takeTable, () => {});
    redraw();
    return isFull ? retryMs : RETRY_MS;
  }
}

/** A feed keeps the language that it began in. */
export function reopenFeed() {
  attempt.abort();
}

/** @returns {Promise<unknown>} */
const nextChangeOfVisibility = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

export async function followHost() {
  // A hidden tab gives up its place in the room. A browser also has only six connections for all tabs of one host.
  document.addEventListener("visibilitychange", () => (document.hidden ? attempt.abort() : redraw()));
  for (;;) {
    while (document.hidden) await nextChangeOfVisibility();
    const waitMs = await connect();
    // The spread keeps a whole room from coming back in the same moment.
    await new Promise((resolve) => setTimeout(resolve, waitMs * (1 + Math.random() / 2)));
  }
}
