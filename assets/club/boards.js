// The running boards with their clocks, and the pairings that wait for people.

import { Board } from "../report/board.js";
import { SVG, element } from "./dom.js";
import { gameAddress } from "./games.js";
import { say } from "./language.js";
import { moveLabel, notation, openingName } from "./notation.js";
import { redrawIn, state } from "./state.js";
import { SIDES, card, cardWith, emptyState, isOwnName, note, outcomeFor, pending, playerName } from "./widgets.js";
import { words } from "./words.js";

/** @import { Look } from "../report/board.js" */
/** @import { Child } from "./dom.js" */
/** @import { Night, Outcome, RunningBoard, Side } from "./types.js" */

const CLOCK_TICK_MS = 200;

/** @param {Look} look */
export function newBoard(look) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("role", "img");
  svg.classList.add("board");
  return { svg, board: new Board(svg, look) };
}

/** @param {Night} night @param {Pick<Outcome, Side>} game @param {Side} side @param {Child[]} extras */
export function playerBar(night, game, side, ...extras) {
  const label = element("span.muted.small", {}, night.sides[SIDES.indexOf(side)]);
  return element("div.player-bar", { key: side }, element("strong", {}, playerName(game[side])), label, extras);
}

/** @param {Outcome["result"]} result @param {Side} side */
export function points(result, side) {
  const outcome = outcomeFor(result, side);
  return element(`span.points.${outcome}`, { role: "img", "aria-label": words.outcome(outcome) }, words.points[outcome]);
}

/** @type {(ReturnType<typeof newBoard> & { look: Look, position: string })[]} */
const tiles = [];

/** A tile stays where it is, and its games change. @param {RunningBoard} game @param {number} place @param {Look} look */
function tileFor(game, place, look) {
  if (tiles[place]?.look !== look) tiles[place] = { ...newBoard(look), look, position: "" };
  const tile = tiles[place];
  tile.board.setNotation(notation());
  tile.svg.setAttribute("aria-label", say("page-board-of", { first: game.first, second: game.second }));
  const position = `${game.id} ${game.plies}`;
  if (tile.position !== position) {
    tile.position = position;
    tile.board.animate(game.replay, game.replay.turns.length);
  }
  return tile;
}

/** @param {RunningBoard} game @param {Side} side @param {number} thoughtMs */
function clockOrResult({ result, toMove, clocksMs, isRunning }, side, thoughtMs) {
  if (result) return points(result, side);
  const isToMove = side === toMove;
  if (!clocksMs) return isToMove && element("span.clock.running.small", {}, say("page-to-move"));
  const runs = isToMove && isRunning;
  if (runs) redrawIn(CLOCK_TICK_MS);
  const leftMs = Math.max(0, clocksMs[SIDES.indexOf(side)] - (runs ? thoughtMs : 0));
  return element("span.clock", { role: "timer", class: isToMove ? "running" : null }, words.timeLeft(leftMs));
}

/** @param {Night} night @param {RunningBoard} game @param {number} place */
function boardTile(night, game, place) {
  if (!state.look) return null;
  const { svg } = tileFor(game, place, state.look);
  const thoughtMs = performance.now() - (state.positionsSince.get(game.id) ?? 0);
  const [first, second] = SIDES.map((side) => playerBar(night, game, side, clockOrResult(game, side, thoughtMs)));
  const move = game.replay.turns.at(-1);
  const caption = game.result
    ? element("a", { href: gameAddress(game), title: game.detail }, say("page-watch-replay"))
    : move === undefined
      ? say("page-at-start")
      : say("page-turn-with-move", { turn: game.plies, move: moveLabel(move) });
  const opening = openingName(game.replay);
  return element("div.tile", {}, second, svg, first, element("p.muted.small", {}, caption), opening && note(opening));
}

/** One board, the entrant's own if it is playing. @param {Night} night */
export function boardsPreview(night) {
  const game = state.boards.find(({ first, second }) => isOwnName(first) || isOwnName(second)) ?? state.boards[0];
  if (night.phase === "waiting" || night.phase === "finished") return null;
  if (!game && state.table?.league?.awaited.length) return null;
  // The card stays between games, so that the page does not jump.
  const contents = game ? boardTile(night, game, 0) : element("div.tile.resting", {}, noBoards(night));
  return cardWith(say("page-playing-now"), element("a.small", { href: "#/live" }, say("page-all-boards")), contents);
}

export function pairingsCard() {
  const lines = (state.table?.league?.awaited ?? []).map(({ id, number, first, second }) =>
    element(
      "li.pairing",
      { key: id, class: isOwnName(first) || isOwnName(second) ? "own" : null },
      element("span.muted", {}, number),
      playerName(first),
      element("span.muted", {}, "–"),
      playerName(second),
    ),
  );
  return lines.length > 0 && card(say("page-pairings"), note(say("page-pairings-note")), element("ul.rows", {}, lines));
}

/** @param {Night} night */
function noBoards(night) {
  if (state.connection !== "live") return emptyState("live", say("page-not-live"), say("page-no-boards-without-feed"));
  if (night.phase === "waiting") return emptyState("live", say("page-no-boards"), say("page-no-table-advice"));
  const advice = night.phase === "finished" ? say("page-no-more-boards-advice") : say("page-no-boards-advice");
  return emptyState("live", say("page-no-boards"), advice, element("a.button", { href: "#/games" }, say("page-to-replays")));
}

/** @param {Night} night */
export function boardsPage(night) {
  if (state.connection === "connecting") return pending();
  const boards = state.boards.map((game, place) => element("div.card", {}, boardTile(night, game, place)));
  const wall = element("section.wall", { "aria-label": say("page-playing-now") }, boards);
  const pairings = pairingsCard();
  return element("div.stack", {}, pairings, boards.length ? wall : !pairings && card(say("page-playing-now"), noBoards(night)));
}
