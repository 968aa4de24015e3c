// The first page: the table or the ladder, with the prizes, the pairings and a running board.

import { boardsPreview, pairingsCard } from "./boards.js";
import { element } from "./dom.js";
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
  takesEntries,
} from "./widgets.js";
import { words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Ladder, League, Night, Rung } from "./types.js" */

/** @param {[selector: string, title: string][]} heads @param {Child[]} rows */
function table(heads, rows) {
  const cells = heads.map(([selector, title]) => element(selector, { scope: "col" }, title));
  return element("table", {}, element("thead", {}, element("tr", {}, cells)), element("tbody", {}, rows));
}

/** @param {{ rank: number, name: string }} player @param {string} of @param {Child[]} badges @param {Child[]} cells */
function playerRow({ rank, name }, of, badges, cells) {
  const link = element("a", { href: withQuery("#/games", { of, player: name }) }, playerName(name));
  return element(
    "tr",
    { key: name, class: isOwnName(name) ? "own" : null },
    element("td.rank", {}, rank),
    element("th.player", { scope: "row" }, link, isOwnName(name) && badge(words.you, "accent"), badges),
    cells,
  );
}

/** @param {League} league */
function leagueTable({ format, played, planned, isPaused, standings }) {
  const { rank, player, points, wins, draws, losses, record } = words.columns;
  const rows = standings.map((line) =>
    playerRow(line, "league", [line.withdrawn && badge(words.withdrawn)], [
      element("td.figure", {}, words.number(line.points)),
      element("td.narrow.muted", {}, [line.wins, line.draws, line.losses].join("–")),
      ...[line.played, line.wins, line.draws, line.losses].map((count) => element("td.wide", {}, words.number(count))),
    ]),
  );
  /** @type {[string, string][]} */
  const counts = [words.columns.played, wins, draws, losses].map((title) => ["th.wide", title]);
  return [
    element("p.facts", {}, badge(format), words.gamesPlayed(played, planned), isPaused && badge(words.paused, "warning")),
    planned !== null && played < planned && element("progress", { max: planned, value: played, "aria-hidden": true }),
    table([["th.rank", rank], ["th.player", player], ["th", points], ["th.narrow", record], ...counts], rows),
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
  const { rank, player, rating, interval } = words.columns;
  const drawInterval = intervalDrawer(rungs);
  const rows = rungs.map((rung) => {
    const { version, elo, margin, games, isProvisional } = rung;
    const badges = [version !== null && badge(words.shortVersion(version)), isProvisional && badge(words.provisional)];
    return playerRow(rung, "ladder", badges, [
      element(
        "td.figure",
        {},
        elo === null ? "–" : words.rating(elo),
        margin !== null && element("span.margin", {}, words.margin(margin)),
      ),
      element("td.interval", {}, drawInterval(rung)),
      element("td.wide", {}, words.number(games)),
    ]);
  });
  return [
    element("p.facts", {}, words.gamesPlayed(played, null)),
    table(
      [["th.rank", rank], ["th.player", player], ["th", rating], ["th.interval", interval], ["th.wide", words.columns.played]],
      rows,
    ),
    note(words.ladderNote),
  ];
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
  return lines.length > 0 && card(words.prizeList, element("ol.winners", {}, lines));
}

/** @param {League} league */
function bracket({ rounds }) {
  const parts = rounds.map(({ title, ties }) =>
    element("div.round", {}, element("h3", {}, title), element("ul.rows", {}, ties.map((tie) => element("li", {}, tie)))),
  );
  return parts.length > 0 && card(words.bracket, parts);
}

/** @param {Night} night */
function invitationCard(night) {
  if (state.token || !takesEntries(night)) return null;
  const link = element("a.button.primary", { href: "#/me" }, words.joinNow);
  return card(words.invite, element("p.muted", {}, words.inviteAdvice), link);
}

/** @param {Night} night @param {URLSearchParams} query */
export function standingsPage(night, query) {
  if (!state.table) return pending();
  const { league, ladder } = state.table;
  const stage = chosenStage(query);
  const contents = stage === "ladder" ? ladder?.rungs.length && ladderTable(ladder) : league && leagueTable(league);
  const standings = cardWith(
    contents ? words[stage] : words.tabs.table,
    leagueOrLadder(stage, (of) => withQuery("#/", { of })),
    contents || emptyState("table", words.noTable, words.noTableAdvice),
    night.hasSuspense && night.phase !== "finished" && note(words.suspenseNote),
  );
  const side = [invitationCard(night), pairingsCard(), league && bracket(league), boardsPreview(night)];
  return columns([prizeList(night), standings], night.phase === "waiting" ? [...side, entrantsCard(night)] : side);
}
