// Moves through a replay: by button, slider and key.

import { newBoard } from "./boards.js";
import { element } from "./dom.js";
import { say } from "./language.js";
import { moveLabel } from "./notation.js";
import { redraw } from "./state.js";
import { bound, icon } from "./widgets.js";

/** @import { Look, Replay } from "../report/board.js" */
/** @import { IconName } from "./widgets.js" */

export class Transport {
  isPlaying = false;

  /** @param {Replay} replay @param {Look} look */
  constructor(replay, look) {
    const { svg, board } = newBoard(look);
    this.svg = svg;
    this.board = board;
    this.replay = replay;
    this.last = replay.turns.length;
    board.show(replay, 0);
  }

  get at() {
    return this.board.at;
  }

  /** @param {number} turn */
  goTo(turn) {
    this.isPlaying = false;
    this.board.show(this.replay, turn);
    redraw();
  }

  /** For a list that a phone shows far below the board. @param {number} turn */
  reveal(turn) {
    this.goTo(turn);
    this.svg.closest("section")?.scrollIntoView({ block: "nearest" });
  }

  #playNext() {
    if (this.at === this.last) this.isPlaying = false;
    else this.board.animate(this.replay, this.at + 1, () => this.isPlaying && this.#playNext());
    redraw();
  }

  stepForward() {
    this.isPlaying = false;
    this.#playNext();
  }

  playOrPause() {
    if (this.isPlaying) return this.goTo(this.at);
    if (this.at === this.last) this.goTo(0);
    this.isPlaying = true;
    this.#playNext();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const { target, key } = event;
    const ownersOfKey = key === " " ? "button, summary, [type=checkbox]" : "[type=range], select, textarea";
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target instanceof Element && target.matches(ownersOfKey)) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: () => this.goTo(this.at - 1),
      ArrowRight: () => this.stepForward(),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.last),
      " ": () => this.playOrPause(),
    };
    if (actions[key]) event.preventDefault();
    actions[key]?.();
  }

  #flip() {
    this.board.flip(!this.board.isFlipped);
    redraw();
  }

  controls() {
    const { at, last, isPlaying } = this;
    const move = at === 0 ? null : moveLabel(this.replay.turns[at - 1]);
    const caption = move === null ? say("page-at-start") : say("page-at-turn", { turn: at, turns: last, move });
    /** @param {IconName} picture @param {string} label @param {() => void} onclick @param {string} [look] */
    const control = (picture, label, onclick, look) =>
      element("button", { type: "button", "aria-label": label, title: label, class: look, onclick }, icon(picture));
    const slider = { type: "range", min: 0, max: last, "aria-label": say("page-slider"), "aria-valuetext": caption };
    return [
      element("input", { ...slider, ...bound(String(at), (turn) => this.goTo(Number(turn))) }),
      element(
        "div.transport",
        {},
        control("start", say("page-to-start"), () => this.goTo(0)),
        control("back", say("page-previous-turn"), () => this.goTo(this.at - 1)),
        control(isPlaying ? "pause" : "play", isPlaying ? say("page-pause") : say("page-play"), () => this.playOrPause(), "primary"),
        control("forward", say("page-next-turn"), () => this.stepForward()),
        control("end", say("page-to-end"), () => this.goTo(last)),
        control("flip", say("page-flip"), () => this.#flip()),
      ),
      element("p.caption", { role: "status", "aria-live": isPlaying ? "off" : "polite" }, caption),
    ];
  }
}
