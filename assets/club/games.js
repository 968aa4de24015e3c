// Lists of games: everyone's, and an entrant's own.

import { Answer, Job, ask } from "./api.js";
import { element } from "./dom.js";
import { language, say } from "./language.js";
import { withQuery } from "./router.js";
import { redrawIn, state } from "./state.js";
import {
  badge,
  button,
  card,
  cardWith,
  chosenStage,
  emptyState,
  field,
  isOwnName,
  jobMessage,
  leagueOrLadder,
  menu,
  outcomeFor,
  pending,
  playerName,
} from "./widgets.js";
import { words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { GameLine, GamePage } from "./types.js" */

const REFRESH_GAP_MS = 4000;
/** A busy host may answer with a list that is a moment older than its table. */
const IDLE_REFRESH_MS = 20_000;
const OWN_GAMES_AT_FIRST = 8;

/** An entrant's own game opens with its logs. @param {{ id: number, first: string, second: string }} game */
export function gameAddress({ id, first, second }) {
  return isOwnName(first) || isOwnName(second) ? `#/me/games/${id}` : `#/games/${id}`;
}

/** New games would move the rows under the reader's eye or pointer. */
function isListInUse() {
  const list = document.querySelector(".game-list");
  if (!list) return false;
  const isPointedAt = matchMedia("(hover: hover)").matches && list.matches(":hover");
  return isPointedAt || list.contains(document.activeElement) || list.getBoundingClientRect().top < 0;
}

class GameList {
  /** @type {GamePage | null} */
  #shown = null;
  #loadingOlder = new Job();
  /** Whether the reader has asked for more than the first games. */
  #isExtended = false;
  #path;
  #filter;
  #newest;

  /** @param {string} path @param {Record<string, string | null>} filter */
  constructor(path, filter) {
    this.#path = path;
    this.#filter = filter;
    /** @type {Answer<GamePage>} */
    this.#newest = new Answer(() => ask(withQuery(path, filter)));
  }

  /** @param {GamePage} shown @param {number} visible */
  async #showOlder(shown, visible) {
    this.#isExtended = true;
    if (visible < shown.games.length) return;
    /** @type {GamePage} */
    const older = await ask(withQuery(this.#path, { ...this.#filter, before: shown.next }));
    this.#shown = { games: [...shown.games, ...older.games], next: older.next };
  }

  /** @param {(game: GameLine) => Child} row @param {Child} whenEmpty @param {number} atFirst @returns {Child[]} */
  view(row, whenEmpty, atFirst = Infinity) {
    const period = Math.floor(performance.now() / IDLE_REFRESH_MS);
    const newest = this.#newest.read(`${state.revision} ${period}`, REFRESH_GAP_MS);
    redrawIn(IDLE_REFRESH_MS);
    if (!newest) return [pending(this.#newest.refusal)];
    const isHeld = this.#shown !== null && (this.#isExtended || isListInUse());
    const shown = isHeld && this.#shown ? this.#shown : newest;
    this.#shown = shown;
    if (shown.games.length === 0) return [whenEmpty];

    const games = this.#isExtended ? shown.games : shown.games.slice(0, atFirst);
    const isBehind = newest.games.some(({ id, result }, place) => {
      return shown.games[place]?.id !== id || shown.games[place].result !== result;
    });
    if (isBehind) redrawIn(1000);
    const catchUp = () => {
      this.#shown = null;
      this.#isExtended = false;
      document.querySelector(".game-list")?.closest("section")?.scrollIntoView();
    };
    const showOlder = () => this.#loadingOlder.run(() => this.#showOlder(shown, games.length));
    return [
      element("div.floating", {}, isBehind && button(say("page-new-games"), catchUp, { class: "primary" })),
      element("ul.rows.game-list", {}, games.map(row)),
      (shown.next !== null || games.length < shown.games.length) && button(say("page-older-games"), showOlder),
      jobMessage(this.#loadingOlder),
    ];
  }
}

/** They are kept, so that Back finds a list as it was left. @type {Map<string, GameList>} */
const lists = new Map();

/** @param {string} path @param {Record<string, string | null>} filter */
function listAt(path, filter) {
  const key = JSON.stringify([state.night?.name, state.token, language(), path, filter]);
  const list = lists.get(key) ?? new GameList(path, filter);
  lists.set(key, list);
  return list;
}

/** @param {GameLine} game */
function gameRow(game) {
  const { id, number, first, second, result, detail } = game;
  const link = element(
    "a.game",
    { href: gameAddress(game) },
    element("span.number.muted.small", {}, number),
    element("span.first", { class: result === "first" ? "winner" : null }, playerName(first)),
    element("span.score", {}, words.scores[result]),
    element("span.second", { class: result === "second" ? "winner" : null }, playerName(second)),
    element("span.detail.muted.small", {}, detail),
  );
  return element("li", { key: id, class: isOwnName(first) || isOwnName(second) ? "own" : null }, link);
}

/** @param {GameLine} game */
export function ownGameRow(game) {
  const { id, side = "first", version, detail } = game;
  const outcome = outcomeFor(game.result, side);
  const opponent = side === "first" ? game.second : game.first;
  const link = element(
    "a.own-game",
    { href: `#/me/games/${id}` },
    badge(words.outcome(outcome), /** @type {const} */ ({ won: "good", lost: "bad", drawn: "plain" })[outcome]),
    element("div", {}, element("p", {}, say("page-against", { opponent })), element("p.muted.small", {}, detail)),
    typeof version === "number" && badge(say("page-short-version", { version })),
  );
  return element("li", { key: id }, link);
}

/** @param {URLSearchParams} query */
export function ownGamesCard(query) {
  const of = chosenStage(query);
  const whenEmpty = emptyState("games", say("page-no-games"), say("page-no-own-games-advice"));
  return cardWith(
    say("page-own-games"),
    leagueOrLadder(of, (other) => withQuery("#/me", { of: other })),
    state.table ? listAt("/api/me/games", { of }).view(ownGameRow, whenEmpty, OWN_GAMES_AT_FIRST) : pending(),
  );
}

/** @param {URLSearchParams} query */
export function gamesPage(query) {
  if (!state.table) return pending();
  const of = chosenStage(query);
  const player = query.get("player");
  const players = (of === "ladder" ? state.table.ladder?.rungs : state.table.league?.standings) ?? [];
  const whenEmpty = emptyState("games", say("page-no-games"), say("page-no-games-advice"));
  if (players.length === 0) return card(say("page-games"), whenEmpty);

  const names = [...new Set([...players.map(({ name }) => name), ...(player ? [player] : [])])];
  names.sort((one, other) => one.localeCompare(other));
  /** @type {[string, string][]} */
  const choices = names.map((name) => [name, name]);
  const chooser = menu([["", say("page-all-players")], ...choices], player ?? "", (name) => {
    location.hash = withQuery("#/games", { of, player: name });
  });
  return cardWith(
    say("page-games"),
    leagueOrLadder(of, (other) => withQuery("#/games", { of: other, player })),
    element("div.row", {}, field(say("page-player"), chooser)),
    listAt("/api/games", { of, player }).view(gameRow, whenEmpty),
  );
}
