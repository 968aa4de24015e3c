// Unrated games against an opponent of the entrant's choice.

import { Answer, Job, ask } from "./api.js";
import { element } from "./dom.js";
import { ownGameRow } from "./games.js";
import { card, field, form, jobMessage, menu, submitButton } from "./widgets.js";
import { words } from "./words.js";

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
  return element("li.muted", { key: id }, isMine ? words.youChallenged(opponent) : words.challengedYou(opponent));
}

/** @param {Night} night @param {Entrant} entrant */
function challengeForm(night, { name, playing, isApproved }) {
  if (playing === null || !isApproved) return element("p.muted", {}, words.challengeNeedsBot);
  const opponents = night.opponents.filter((other) => other !== name);
  if (opponents.length === 0) return element("p.muted", {}, words.noOpponents);
  const opponent = opponents.includes(chosen) ? chosen : opponents[0];
  const send = async () => {
    await ask("/api/me/challenges", { body: { opponent } });
    answer.expire();
  };
  const chooser = menu(opponents.map((other) => [other, other]), opponent, (other) => (chosen = other));
  return form(
    () => challenging.run(send),
    element("p.muted", {}, words.challengeAdvice),
    element("div.row", {}, field(words.opponent, chooser), submitButton(words.challenge, challenging)),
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
  return card(words.challenges, challengeForm(night, entrant), rows.length > 0 && element("ul.rows.challenges", {}, rows));
}
