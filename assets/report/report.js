// Replays the games of a report. Whatever a user wrote goes into the page as text, never as markup.

import { Board, labelOf, notationFor, openingOf } from "./board.js";
import { messageIn } from "./messages.js";

/** @typedef {{ title: string, reason: string, node: HTMLElement }} Game */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const place = /** @type {HTMLInputElement} */ (byId("place"));
const search = /** @type {HTMLInputElement} */ (byId("search"));
const blocks = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".game"));
/** @type {Game[]} */
const games = [...blocks].map((node) => ({ title: node.dataset.title ?? "", reason: node.dataset.reason ?? "", node }));
const notation = /** @type {HTMLSelectElement} */ (byId("notation"));
/** @type {import("./board.js").Look} */
const look = JSON.parse(byId("look").textContent);
const board = new Board(byId("board"), look);
/** @type {import("./messages.js").Catalog} */
const catalog = JSON.parse(byId("messages").textContent);
/** @param {string} id @param {import("./messages.js").Arguments} [values] */
const say = (id, values) => messageIn(catalog, id, values);
const NOTATION_KEY = "ringside:report-notation";
const PAGE = 100;
/** @type {Game | undefined} */
let chosen;
/** @type {import("./board.js").Replay} */
let replay = { start: [], turns: [] };
let isPlaying = false;
let listed = PAGE;

function describeTurn() {
  const { at } = board;
  const { turns, detail } = replay;
  place.value = String(at);
  byId("play").textContent = isPlaying ? say("report-script-pause") : say("report-script-play");
  byId("turn").textContent = at
    ? say("report-script-at-turn", { turn: at, turns: turns.length, move: labelOf(turns[at - 1], notation.value) })
    : say("report-script-at-start");
  byId("opening").textContent = openingOf(replay, notation.value);
  byId("verdict").textContent = at === turns.length ? (detail ?? "") : "";
}

/** @param {number} at */
function stopAt(at) {
  isPlaying = false;
  board.show(replay, at);
  describeTurn();
}

/**
 * Shows turn `at`, and with `goesOn` those after it.
 * @param {number} at
 * @param {boolean} goesOn
 */
function playFrom(at, goesOn) {
  if (at > replay.turns.length) return stopAt(at);
  isPlaying = true;
  board.animate(replay, at, () => (goesOn ? playFrom(at + 1, true) : stopAt(at)));
  describeTurn();
}

/** @param {Game} game */
function choose(game) {
  chosen = game;
  replay = JSON.parse(game.node.textContent);
  byId("title").textContent = game.title;
  place.max = String(replay.turns.length);
  stopAt(0);
  list();
}

/** @param {Game} game */
function row(game) {
  const button = document.createElement("button");
  button.append(game.title, Object.assign(document.createElement("span"), { className: "note", textContent: game.reason }));
  button.setAttribute("aria-current", String(game === chosen));
  button.addEventListener("click", () => {
    choose(game);
    byId("replay").scrollIntoView({ block: "nearest" });
  });
  return button;
}

function list() {
  const wanted = search.value.toLowerCase();
  const fitting = games.filter((game) => `${game.title} ${game.reason}`.toLowerCase().includes(wanted));
  byId("list").replaceChildren(...fitting.slice(0, listed).map(row));
  byId("more").hidden = fitting.length <= listed;
}

/** A browser may refuse to store, and the page then works without it. @param {string} [choice] Without one, it only reads. */
function rememberedNotation(choice) {
  try {
    if (choice) localStorage.setItem(NOTATION_KEY, choice);
    return localStorage.getItem(NOTATION_KEY);
  } catch {
    return null;
  }
}

notation.append(...(look.notations ?? []).map(({ name, title }) => new Option(title, name)));
notation.hidden = notation.length === 0;
notation.value = notationFor(look, rememberedNotation());
board.setNotation(notation.value);
notation.addEventListener("change", () => {
  rememberedNotation(notation.value);
  board.setNotation(notation.value);
  describeTurn();
});

const actions = {
  start: () => stopAt(0),
  back: () => stopAt(board.at - 1),
  play: () => (isPlaying ? stopAt(board.at) : playFrom((board.at % replay.turns.length) + 1, true)),
  forward: () => playFrom(board.at + 1, false),
  end: () => stopAt(replay.turns.length),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => replay.turns.length && action());
place.addEventListener("input", () => stopAt(Number(place.value)));
search.addEventListener("input", list);
byId("flip").addEventListener("click", () => board.flip(!board.isFlipped));
byId("print").addEventListener("click", () => window.print());
byId("more").addEventListener("click", () => {
  listed += PAGE;
  list();
});
if (games.length) choose(games[0]);
else byId("replay").hidden = byId("games").hidden = true;
