// The review of an entrant's own game: a graph of the chances, and the mistakes.

import { Answer, Job, ask } from "./api.js";
import { element } from "./dom.js";
import { say } from "./language.js";
import { moveLabel, notation } from "./notation.js";
import { SIDES, button, card, jobMessage, note, pending, playerName } from "./widgets.js";
import { words } from "./words.js";

/** @import { Transport } from "./transport.js" */
/** @import { FinishedReview, Game, Review, ReviewedTurn } from "./types.js" */

const POLL_MS = 1000;

/** @param {FinishedReview} review @param {Game} game @param {Transport} transport */
function graph({ turns }, game, transport) {
  const side = game.side ?? "first";
  /** @param {number} turn */
  const across = (turn) => (100 * turn) / Math.max(transport.last, 1);
  /** @param {number} share */
  const down = (share) => 95 - 90 * (side === "first" ? share : 1 - share);
  const points = turns.flatMap(({ turn, share, grade }) =>
    share === null ? [] : [{ x: across(turn), y: down(share), grade }],
  );
  const line = `M0 50${points.map(({ x, y }) => `L${x} ${y}`).join("")}`;
  const now = `${across(transport.at)}%`;
  /** @param {MouseEvent & { currentTarget: Element }} event */
  const onclick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    transport.goTo(Math.round(((clientX - left) / width) * transport.last));
  };
  return element(
    "svg.graph",
    { role: "img", "aria-label": say("page-graph", { name: game[side] }), onclick },
    element(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      element("path.area", { d: `${line}V50z` }),
      element("path.level", { d: "M0 50H100" }),
      element("path.curve", { d: line }),
    ),
    element("line.now", { x1: now, x2: now, y1: 0, y2: "100%" }),
    points.map(({ x, y, grade }) => grade && element(`circle.${grade}`, { cx: `${x}%`, cy: `${y}%`, r: 4 })),
  );
}

/** @param {ReviewedTurn} reviewed */
export function mistakeText(reviewed) {
  const { turn, grade, sentence, sentences } = reviewed;
  if (!grade) return [];
  const move = say("page-turn-with-move", { turn, move: moveLabel(reviewed) });
  const title = element("span.row", {}, element(`strong.${grade}`, {}, words.grade(grade)), move);
  return [title, element("span.muted.small", {}, sentences?.[notation()] ?? sentence)];
}

/** @param {FinishedReview} review @param {Game} game @param {Transport} transport */
function findings(review, game, transport) {
  const accuracies = SIDES.map((side, place) => {
    const accuracy = review.accuracy[place];
    const figure = accuracy !== null && element("strong", {}, words.accuracy(accuracy));
    return element("p", {}, element("span.muted.small", {}, playerName(game[side])), figure);
  });
  const mistakes = review.turns
    .filter(({ side, grade }) => grade && side === game.side)
    .map((mistake) => {
      const properties = { type: "button", onclick: () => transport.reveal(mistake.turn - 1) };
      const link = element("button.plain.mistake-line", properties, mistakeText(mistake));
      return element("li", { "aria-current": mistake.turn === transport.at + 1 }, link);
    });
  return [
    element("div.accuracies", {}, accuracies),
    graph(review, game, transport),
    note(say("page-graph", { name: game[game.side ?? "first"] })),
    element("h3", {}, say("page-own-mistakes")),
    mistakes.length ? element("ol.rows.mistakes.follows", {}, mistakes) : element("p.muted", {}, say("page-no-mistakes")),
    note(say("page-judged-by", { judge: review.judge })),
  ];
}

export class ReviewPanel {
  #asking = new Job();
  #path;
  #answer;

  /** @param {number} gameId */
  constructor(gameId) {
    this.#path = `/api/me/games/${gameId}/review`;
    /** @type {Answer<Review>} */
    this.#answer = new Answer(() => ask(this.#path));
  }

  /** Empty until the review is done. */
  get turns() {
    const review = this.#answer.value;
    return review?.state === "done" ? review.turns : [];
  }

  #ask() {
    return this.#asking.run(async () => {
      this.#answer.value = await ask(this.#path, { body: {} });
    });
  }

  /** @param {Game} game @param {Transport} transport */
  view(game, transport) {
    const isUnderWay = ["waiting", "working"].includes(this.#answer.value?.state ?? "");
    const review = isUnderWay ? this.#answer.poll(POLL_MS) : this.#answer.read();
    if (!review) return card(say("page-review"), pending(this.#answer.refusal));
    if (review.state === "done") return card(say("page-review"), findings(review, game, transport));
    if (isUnderWay) {
      const sentence = review.state === "waiting" ? say("page-review-waiting") : say("page-review-working");
      const bar = element("progress", { max: 1, value: review.share ?? 0, "aria-label": say("page-review") });
      return card(say("page-review"), element("p.muted", { role: "status" }, sentence), bar);
    }
    return card(
      say("page-review"),
      element("p.muted", {}, review.state === "failed" ? say("page-review-failed") : say("page-review-advice")),
      button(say("page-ask-for-review"), () => this.#ask(), { "aria-busy": this.#asking.isBusy }),
      jobMessage(this.#asking),
    );
  }
}
