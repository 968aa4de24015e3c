// Unrated games against an opponent of the entrant's choice.

import { Answer, Job, ask } from "./api.js";
import { element } from "./dom.js";
import { ownGameRow } from "./games.js";
import { say } from "./language.js";
import { card, field, form, jobMessage, menu, submitButton } from "./widgets.js";

/** @import { Challenge, Entrant, Night } from "./types.js" */

const UNPLAYED_POLL_MS = 1500;
const IDLE_POLL_MS = 5000;

const challenging = new Job();
/** @type {Answer<{ challenges: Challenge[] }>} */
const answer = new Answer(() => ask("/api/me/challenges"));
let owner = "";
let chosen = "";

/** @param {Challenge} challenge */
function challengeRow({ id, isMine, opponent, game }) {
  if (game) return ownGameRow(game);
  const sentence = isMine ? say("page-you-challenged", { opponent }) : say("page-challenged-you", { opponent });
  return element("li.muted", { key: id }, sentence);
}

/** @param {Night} night @param {Entrant} entrant */
function challengeForm(night, { name, playing, isApproved }) {
  if (playing === null || !isApproved) return element("p.muted", {}, say("page-challenge-needs-bot"));
  const opponents = night.opponents.filter((other) => other !== name);
  if (opponents.length === 0) return element("p.muted", {}, say("page-no-opponents"));
  const opponent = opponents.includes(chosen) ? chosen : opponents[0];
  const send = async () => {
    await ask("/api/me/challenges", { body: { opponent } });
    answer.expire();
  };
  const chooser = menu(opponents.map((other) => [other, other]), opponent, (other) => (chosen = other));
  return form(
    () => challenging.run(send),
    element("p.muted", {}, say("page-challenge-advice")),
    element("div.row", {}, field(say("page-opponent"), chooser), submitButton(say("page-challenge"), challenging)),
    jobMessage(challenging),
  );
}

/** @param {Night} night @param {Entrant} entrant */
export function challengesCard(night, entrant) {
  if (owner !== entrant.name) {
    owner = entrant.name;
    answer.value = null;
    answer.expire();
  }
  const isAwaited = answer.value?.challenges.some(({ game }) => !game);
  const rows = answer.poll(isAwaited ? UNPLAYED_POLL_MS : IDLE_POLL_MS)?.challenges.map(challengeRow) ?? [];
  return card(say("page-challenges"), challengeForm(night, entrant), rows.length > 0 && element("ul.rows.challenges", {}, rows));
}
