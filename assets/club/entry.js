// An entrant's own page, or the way to become one.

import { challengesCard } from "./challenge.js";
import { element } from "./dom.js";
import { ownGamesCard } from "./games.js";
import { joinPage, otherTokenCard, tokenCard } from "./join.js";
import { say } from "./language.js";
import { entrantAnswer, signingIn } from "./session.js";
import { state } from "./state.js";
import { uploadCard, writingCard } from "./upload.js";
import { earlierVersionsCard, newestVersionCard } from "./versions.js";
import { columns, jobMessage, pending, playerName, takesEntries } from "./widgets.js";

/** @import { Entrant, Night } from "./types.js" */

/** @param {Entrant} entrant */
function whatPlays({ playing, isApproved, leftOut }) {
  if (leftOut) return leftOut;
  if (playing === null) return isApproved ? say("page-nothing-plays") : say("page-awaits-approval");
  return isApproved ? say("page-version-plays", { version: playing }) : say("page-version-awaits-approval", { version: playing });
}

/** @param {Entrant} entrant */
function statusCard(entrant) {
  const players = state.table?.league?.standings ?? state.table?.ladder?.rungs ?? [];
  const own = players.find(({ name }) => name === entrant.name);
  return element(
    "div.card.entry-status",
    {},
    element("div", {}, element("h2", {}, playerName(entrant.name)), element("p.muted", {}, whatPlays(entrant))),
    own && element("a.button", { href: "#/" }, say("page-place", { rank: own.rank, players: players.length })),
  );
}

/** @param {Night} night @param {Entrant} entrant @param {URLSearchParams} query */
function ownPage(night, entrant, query) {
  const writing = takesEntries(night) && writingCard(night);
  const isNew = entrant.uploads.length === 0;
  return columns(
    [otherTokenCard(), statusCard(entrant), newestVersionCard(entrant), isNew && writing, uploadCard(night), !isNew && writing],
    [ownGamesCard(query), challengesCard(night, entrant), earlierVersionsCard(entrant), tokenCard()],
  );
}

/** @param {Night} night @param {URLSearchParams} query */
export function entryPage(night, query) {
  const { token, entrant } = state;
  if (token && !entrant) return pending(entrantAnswer.refusal);
  const page = entrant ? ownPage(night, entrant, query) : joinPage(night);
  return element("div.stack.entry", { key: token }, jobMessage(signingIn), page);
}
