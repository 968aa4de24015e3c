// Parts that several views use.

import { element } from "./dom.js";
import { say } from "./language.js";
import { redraw, redrawIn, secondsLeft, state } from "./state.js";
import { words } from "./words.js";

/** @import { Job, Refusal } from "./api.js" */
/** @import { Child, Properties } from "./dom.js" */
/** @import { Night, Result, Side } from "./types.js" */

/** @type {Side[]} */
export const SIDES = ["first", "second"];

const ICONS = {
  table: "M4 20v-8h5v8m0 0V5h6v15m0 0V9h5v11M2 20h20",
  live: "M12 11a1 1 0 1 0 .01 0M8 8a6 6 0 0 0 0 8m8-8a6 6 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14",
  games: "M4 4h16v16H4zM4 12h16M12 4v16",
  rules: "M6 3h9l4 4v14H6zM10 12h5M10 16h5",
  entry: "M5 9h14v11H5zM12 9V5m-1-1h2M9 14v1m6-1v1M2 13v3m20-3v3",
  start: "M6 5v14M18 5l-8 7 8 7z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  forward: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l8 7-8 7z",
  flip: "M8 20V4L4 8m12-4v16l4-4",
  language: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3a13 13 0 0 0 0 18M12 3a13 13 0 0 1 0 18",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return element("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, element("path", { d: ICONS[name] }));
}

/** A screen reader lists it by its title. @param {string} title @param {(Child | Child[])[]} children */
export function card(title, ...children) {
  return cardWith(title, null, ...children);
}

/** `aside` stands beside the title. @param {string} title @param {Child} aside @param {(Child | Child[])[]} children */
export function cardWith(title, aside, ...children) {
  const head = element("div.card-head", {}, element("h2", {}, title), aside);
  return element("section.card", { key: title, "aria-label": title }, head, ...children);
}

/** A wide and a narrow column, which a phone stacks. @param {Child[]} main @param {Child[]} side */
export function columns(main, side) {
  const hasSide = side.some(Boolean);
  return element(
    "div.columns",
    { class: hasSide ? null : "single" },
    element("div.stack", {}, main),
    hasSide && element("div.stack", {}, side),
  );
}

/** @param {IconName} picture @param {string} title @param {string} advice @param {Child} [action] */
export function emptyState(picture, title, advice, action) {
  return element("div.empty", {}, icon(picture), element("h3", {}, title), element("p.muted", {}, advice), action);
}

/** In place of an answer that has not come. @param {Refusal | null} [refusal] */
export function pending(refusal) {
  return element("p.empty.muted", { role: "status" }, refusal?.message ?? say("page-loading"));
}

/** @param {string} sentence */
export function note(sentence) {
  return element("p.muted.small", {}, sentence);
}

/** @param {string} label @param {"plain" | "accent" | "good" | "warning" | "bad"} tone */
export function badge(label, tone = "plain") {
  return element(`span.badge.${tone}`, {}, label);
}

/** Isolated, so that a right-to-left name cannot reorder its neighbours. @param {string} name */
export function playerName(name) {
  return element("bdi.name", {}, name);
}

/** @param {string} name */
export function isOwnName(name) {
  return name === state.entrant?.name;
}

/** @param {Result} result @param {Side} side */
export function outcomeFor(result, side) {
  if (result === "draw") return "drawn";
  return result === side ? "won" : "lost";
}

/** @param {string} label @param {() => unknown} action @param {Properties} properties */
export function button(label, action, properties = {}) {
  const onclick = () => {
    action();
    redraw();
  };
  return element("button", { type: "button", onclick, ...properties }, label);
}

/** A disabled button would lose the focus, so a busy one only says so. @param {string} label @param {Job} job */
export function submitButton(label, job) {
  return element("button.primary", { type: "submit", "aria-busy": job.isBusy }, label);
}

/** @param {() => unknown} submit @param {(Child | Child[])[]} children */
export function form(submit, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return element("form.stack", { onsubmit }, ...children);
}

/** @param {string} label @param {Child} control */
export function field(label, control) {
  return element("label.field", {}, element("span", {}, label), control);
}

export const VERBATIM = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** The properties of a field whose text the caller keeps. @param {string} value @param {(value: string) => void} take */
export function bound(value, take) {
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => {
    take(target.value);
    redraw();
  };
  return { value, oninput };
}

/** @param {[value: string, label: string][]} choices @param {string} chosen @param {(value: string) => void} choose */
export function menu(choices, chosen, choose) {
  const options = choices.map(([value, label]) => element("option", { key: value, value }, label));
  return element("select", bound(chosen, choose), options);
}

/** Always there, since a screen reader reads only changes to a region that it knows. @param {Job} job */
export function jobMessage(job) {
  return element("p.message", { role: "status", class: job.hasFailed ? "bad" : "good" }, job.sentence);
}

/** @param {"league" | "ladder"} stage */
export function stageTitle(stage) {
  return stage === "league" ? say("page-league") : say("page-ladder");
}

/** Null unless the night has both. @param {"league" | "ladder"} chosen @param {(of: string) => string} addressOf */
export function leagueOrLadder(chosen, addressOf) {
  if (!state.table?.league || !state.table.ladder) return null;
  const links = /** @type {const} */ (["league", "ladder"]).map((of) =>
    element("a", { href: addressOf(of), "aria-current": of === chosen }, stageTitle(of)),
  );
  return element("nav.switch", { "aria-label": say("page-which-table") }, links);
}

/** The league once there is one, unless the address asks for the ladder. @param {URLSearchParams} query */
export function chosenStage(query) {
  const { league, ladder } = state.table ?? {};
  return ladder && (!league || query.get("of") === "ladder") ? "ladder" : "league";
}

/** @param {Night} night */
export function takesEntries(night) {
  return night.isOpen && (secondsLeft(night) ?? 1) > 0;
}

/** @param {Night} night */
export function countdown(night) {
  if (!takesEntries(night)) return element("span", {}, say("page-entries-closed"));
  const seconds = secondsLeft(night);
  if (seconds === null) return element("span", {}, say("page-entries-open"));
  redrawIn(500);
  return element("span.countdown", { role: "timer" }, words.closesIn(seconds));
}
