// One game's replay. An entrant's own game also has its log and its review.

import { Answer, Refusal, ask } from "./api.js";
import { playerBar, points } from "./boards.js";
import { comparisonMarks } from "./comparison.js";
import { element } from "./dom.js";
import { language, say } from "./language.js";
import { Logs } from "./logs.js";
import { moveLabel, notation, notationChooser, openingName } from "./notation.js";
import { ReviewPanel, mistakeText } from "./review.js";
import { state } from "./state.js";
import { Transport } from "./transport.js";
import { SIDES, button, card, cardWith, emptyState, note, pending } from "./widgets.js";
import { words } from "./words.js";

/** @import { Look } from "../report/board.js" */
/** @import { Game, Night, ReviewedTurn } from "./types.js" */

class Viewer {
  #game;
  #logs;
  #review;
  /** The marks on the board, as JSON. */
  #drawn = "[]";

  /** @param {Game} game @param {Look} look */
  constructor(game, look) {
    this.#game = game;
    this.transport = new Transport(game.replay, look);
    this.transport.svg.setAttribute("aria-label", say("page-board-of", { first: game.first, second: game.second }));
    this.#logs = game.logs && new Logs(game.logs, this.transport);
    this.#review = game.logs && game.id !== undefined && game.plies > 0 ? new ReviewPanel(game.id) : null;
  }

  #resultCard() {
    const { detail, version, replay } = this.#game;
    const opening = openingName(replay);
    return card(
      words.gameTitle(this.#game),
      element("p.verdict", {}, detail),
      opening && note(opening),
      typeof version === "number" && note(say("page-played-by-version", { version })),
    );
  }

  #movesCard() {
    const { transport } = this;
    const grades = new Map(this.#review?.turns.map(({ turn, grade }) => [turn, grade]));
    const moves = this.#game.replay.turns.map((played, index) => {
      const turn = index + 1;
      const grade = grades.get(turn);
      const isCurrent = turn === transport.at;
      // The arrow keys reach every move, so Tab need not visit each.
      const link = button(moveLabel(played) + (grade ? words.gradeSigns[grade] : ""), () => transport.reveal(turn), {
        class: `plain ${grade ?? ""}`,
        tabindex: turn === Math.max(transport.at, 1) ? 0 : -1,
      });
      return element("li", { "aria-current": isCurrent }, element("span.muted.small", {}, turn), link);
    });
    return cardWith(
      say("page-moves"),
      notationChooser(),
      moves.length ? element("ol.moves.follows", {}, moves) : element("p.muted", {}, say("page-no-moves")),
      element("p.muted.small.keys", {}, say("page-keys")),
    );
  }

  /** @param {ReviewedTurn} [mistake] One that is made in the position on show. */
  #drawMarks(mistake) {
    const { board, svg } = this.transport;
    const advice = mistake ? comparisonMarks(board, this.#game.replay.turns[mistake.turn - 1], mistake.better) : [];
    const marks = [...(this.#logs?.marks ?? []), ...advice];
    svg.classList.toggle("past-marks", !mistake && Boolean(this.#logs?.arePast));
    const drawn = JSON.stringify(marks);
    if (drawn !== this.#drawn) board.setMarks(marks);
    this.#drawn = drawn;
  }

  /** @param {Night} night */
  view(night) {
    const { transport } = this;
    const game = this.#game;
    const mistakes = transport.isPlaying ? [] : (this.#review?.turns.filter(({ grade }) => grade) ?? []);
    const coming = mistakes.find(({ turn, side }) => turn === transport.at + 1 && side === game.side);
    const mistake = coming ?? mistakes.find(({ turn }) => turn === transport.at);
    transport.board.setNotation(notation());
    this.#drawMarks(coming);
    const bars = SIDES.map((side) => playerBar(night, game, side, points(game.result, side)));
    const [below, above] = transport.board.isFlipped ? [bars[1], bars[0]] : bars;
    const stage = element(
      "section.card.stage",
      { "aria-label": say("page-replay") },
      above,
      transport.svg,
      below,
      transport.controls(),
      mistake && element("p.mistake-line", {}, mistakeText(mistake)),
      coming && note(say("page-arrows")),
    );
    const panels = [this.#resultCard(), this.#logs?.view(), this.#review?.view(game, transport), this.#movesCard()];
    return element("div.replay", {}, stage, element("div.stack", {}, panels));
  }
}

/** Whoever follows a link to another's own game gets what everyone may see. @param {string} path @returns {Promise<Game>} */
async function loadGame(path) {
  const publicPath = path.replace("/me/games/", "/games/");
  if (!state.token || publicPath === path) return ask(`/api${publicPath}`);
  try {
    return await ask(`/api${path}`);
  } catch (error) {
    if (Refusal.from(error).isTemporary) throw error;
    return ask(`/api${publicPath}`);
  }
}

/** @type {{ key: string, answer: Answer<Viewer> } | null} */
let open = null;

export function closeGame() {
  open?.answer.value?.transport.goTo(0);
  open = null;
}

/** @param {KeyboardEvent} event */
export function takeReplayKey(event) {
  open?.answer.value?.transport.takeKey(event);
}

/** @param {Night} night @param {string} path As in the routes, without `/api`. */
export function gamePage(night, path) {
  const key = `${state.token} ${language()} ${path}`;
  if (open?.key !== key) {
    closeGame();
    open = { key, answer: new Answer(async () => new Viewer(await loadGame(path), state.look ?? {})) };
  }
  const viewer = open.answer.read();
  const { refusal } = open.answer;
  if (viewer) return viewer.view(night);
  if (!refusal || refusal.isTemporary) return pending(refusal);
  const link = element("a.button", { href: "#/games" }, say("page-to-games"));
  return card(say("page-replay"), emptyState("games", say("page-no-such-game"), refusal.message, link));
}

/** The row that each list last scrolled to. @type {WeakMap<Element, Element>} */
const followed = new WeakMap();

/** Scrolls each list to its current row, once. `scrollIntoView` would move the page too. */
export function followCurrentRows() {
  for (const list of document.querySelectorAll(".follows")) {
    const row = list.querySelector("[aria-current=true]");
    if (!(row instanceof HTMLElement) || followed.get(list) === row) continue;
    followed.set(list, row);
    const lowestTop = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowestTop));
  }
}
