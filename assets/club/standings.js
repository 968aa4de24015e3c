// The first page: the table or the ladder, with the prizes, the pairings and a running board.

import { boardsPreview, pairingsCard } from "./boards.js";
import { element } from "./dom.js";
import { number, say } from "./language.js";
import { withQuery } from "./router.js";
import { entrantsCard } from "./rules.js";
import { state } from "./state.js";
import {
  badge,
  card,
  cardWith,
  chosenStage,
  columns,
  emptyState,
  isOwnName,
  leagueOrLadder,
  note,
  pending,
  playerName,
  stageTitle,
  takesEntries,
} from "./widgets.js";
import { words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Ladder, League, Night, Rung } from "./types.js" */

/** @typedef {[selector: string, title: string]} Head */

/** @param {Head[]} heads Those after the rank and the player. @param {Child[]} rows */
function table(heads, rows) {
  const all = [["th.rank", "#"], ["th.player", say("page-column-player")], ...heads];
  const cells = all.map(([selector, title]) => element(selector, { scope: "col" }, title));
  return element("table", {}, element("thead", {}, element("tr", {}, cells)), element("tbody", {}, rows));
}

/** @param {{ rank: number, name: string }} player @param {string} of @param {Child[]} badges @param {Child[]} cells */
function playerRow({ rank, name }, of, badges, cells) {
  const link = element("a", { href: withQuery("#/games", { of, player: name }) }, playerName(name));
  return element(
    "tr",
    { key: name, class: isOwnName(name) ? "own" : null },
    element("td.rank", {}, rank),
    element("th.player", { scope: "row" }, link, isOwnName(name) && badge(say("page-you"), "accent"), badges),
    cells,
  );
}

/** @param {League} league */
function leagueTable({ format, played, planned, isPaused, standings }) {
  const rows = standings.map((line) =>
    playerRow(line, "league", [line.withdrawn && badge(say("page-withdrawn"))], [
      element("td.figure", {}, number(line.points)),
      element("td.narrow.muted", {}, [line.wins, line.draws, line.losses].join("–")),
      ...[line.played, line.wins, line.draws, line.losses].map((count) => element("td.wide", {}, number(count))),
    ]),
  );
  /** @type {Head[]} */
  const heads = [
    ["th", say("page-column-points")],
    ["th.narrow", say("page-column-record")],
    ["th.wide", say("page-column-games")],
    ["th.wide", say("page-column-wins")],
    ["th.wide", say("page-column-draws")],
    ["th.wide", say("page-column-losses")],
  ];
  return [
    element("p.facts", {}, badge(format), words.gamesPlayed(played, planned), isPaused && badge(say("page-paused"), "warning")),
    planned !== null && played < planned && element("progress", { max: planned, value: played, "aria-hidden": true }),
    table(heads, rows),
  ];
}

/** Draws each rating with its margin, all on one scale. @param {Rung[]} rungs @returns {(rung: Rung) => Child} */
function intervalDrawer(rungs) {
  const ends = rungs.flatMap(({ elo, margin }) => (elo === null ? [] : [elo - (margin ?? 0), elo + (margin ?? 0)]));
  const lowest = Math.min(...ends);
  const span = Math.max(...ends) - lowest || 1;
  /** @param {number} rating */
  const place = (rating) => `${(3 + (94 * (rating - lowest)) / span).toFixed(1)}%`;
  return ({ elo, margin }) =>
    elo !== null &&
    margin !== null &&
    element(
      "svg",
      { role: "img", "aria-label": words.interval(elo - margin, elo + margin) },
      element("line", { x1: place(elo - margin), x2: place(elo + margin), y1: "50%", y2: "50%" }),
      element("circle", { cx: place(elo), cy: "50%", r: 4 }),
    );
}

/** @param {Ladder} ladder */
function ladderTable({ played, rungs }) {
  const drawInterval = intervalDrawer(rungs);
  const rows = rungs.map((rung) => {
    const { version, elo, margin, games, isProvisional } = rung;
    const badges = [
      version !== null && badge(say("page-short-version", { version })),
      isProvisional && badge(say("page-provisional")),
    ];
    return playerRow(rung, "ladder", badges, [
      element(
        "td.figure",
        {},
        elo === null ? "–" : words.rating(elo),
        margin !== null && element("span.margin", {}, words.margin(margin)),
      ),
      element("td.interval", {}, drawInterval(rung)),
      element("td.wide", {}, number(games)),
    ]);
  });
  /** @type {Head[]} */
  const heads = [
    ["th", say("page-column-rating")],
    ["th.interval", say("page-column-interval")],
    ["th.wide", say("page-column-games")],
  ];
  return [element("p.facts", {}, words.gamesPlayed(played, null)), table(heads, rows), note(say("page-ladder-note"))];
}

/** @param {Night} night */
function prizeList({ winners }) {
  const lines = winners.map(({ place, name, prize }) =>
    element(
      "li",
      {},
      element(`span.medal.place-${place}`, {}, place),
      element("div", {}, element("strong", {}, playerName(name)), element("p.muted", {}, prize)),
    ),
  );
  return lines.length > 0 && card(say("page-prize-list"), element("ol.winners", {}, lines));
}

/** @param {League} league */
function bracket({ rounds }) {
  const parts = rounds.map(({ title, ties }) =>
    element("div.round", {}, element("h3", {}, title), element("ul.rows", {}, ties.map((tie) => element("li", {}, tie)))),
  );
  return parts.length > 0 && card(say("page-bracket"), parts);
}

/** @param {Night} night */
function invitationCard(night) {
  if (state.token || !takesEntries(night)) return null;
  const link = element("a.button.primary", { href: "#/me" }, say("page-join-now"));
  return card(say("page-invite"), element("p.muted", {}, say("page-invite-advice")), link);
}

/** @param {Night} night @param {URLSearchParams} query */
export function standingsPage(night, query) {
  if (!state.table) return pending();
  const { league, ladder } = state.table;
  const stage = chosenStage(query);
  const contents = stage === "ladder" ? ladder?.rungs.length && ladderTable(ladder) : league && leagueTable(league);
  const standings = cardWith(
    contents ? stageTitle(stage) : say("page-tab-table"),
    leagueOrLadder(stage, (of) => withQuery("#/", { of })),
    contents || emptyState("table", say("page-no-table"), say("page-no-table-advice")),
    night.hasSuspense && night.phase !== "finished" && note(say("page-suspense-note")),
  );
  const side = [invitationCard(night), pairingsCard(), league && bracket(league), boardsPreview(night)];
  return columns([prizeList(night), standings], night.phase === "waiting" ? [...side, entrantsCard(night)] : side);
}
