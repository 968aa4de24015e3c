// What an entrant's own bot wrote in a game, and what it drew on the board.

import { element } from "./dom.js";
import { say } from "./language.js";
import { redraw } from "./state.js";
import { button, card, cardWith } from "./widgets.js";
import { words } from "./words.js";

/** @import { Transport } from "./transport.js" */
/** @import { TurnLog } from "./types.js" */

export class Logs {
  #showsMarks = true;
  #turns;
  #transport;

  /** @param {TurnLog[]} logs @param {Transport} transport */
  constructor(logs, transport) {
    this.#turns = logs.map((entry) => ({ ...entry, text: entry.log.join("\n") }));
    this.#transport = transport;
  }

  /** Of the turn that the bot is about to make, or else of the one that it has just made. */
  get #current() {
    const { at } = this.#transport;
    return this.#turns.find(({ turn }) => turn === at + 1) ?? this.#turns.find(({ turn }) => turn === at);
  }

  get marks() {
    return (this.#showsMarks && this.#current?.marks) || [];
  }

  /** Marks belong to the position that the bot saw, so they are paler after its move. */
  get arePast() {
    return this.#current?.turn === this.#transport.at;
  }

  #marksSwitch() {
    const onchange = () => {
      this.#showsMarks = !this.#showsMarks;
      redraw();
    };
    const box = element("input", { type: "checkbox", checked: this.#showsMarks, onchange });
    return element("label.check.small", {}, box, say("page-show-marks"));
  }

  view() {
    if (this.#turns.length === 0) return card(say("page-log"), element("p.muted", {}, say("page-no-log")));
    const current = this.#current;
    const entries = this.#turns.map((entry) => {
      const { turn, ms, text } = entry;
      const title = ms === null ? say("page-turn", { turn }) : words.turnWithTime(turn, ms);
      const link = button(title, () => this.#transport.reveal(turn - 1), { class: "plain small", tabindex: -1 });
      return element("li", { "aria-current": entry === current }, link, element("pre", {}, text));
    });
    const hasMarks = this.#turns.some(({ marks }) => marks.some(({ kind }) => kind !== "value"));
    return cardWith(say("page-log"), hasMarks && this.#marksSwitch(), element("ol.log.follows", { tabindex: 0 }, entries));
  }
}
