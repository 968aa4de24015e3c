// The night's rules, and the bot guide.

import { Answer, Job, Refusal, request } from "./api.js";
import { copyText } from "./device.js";
import { element } from "./dom.js";
import { state } from "./state.js";
import { badge, button, card, cardWith, columns, countdown, jobMessage, pending, playerName, takesEntries } from "./widgets.js";
import { words } from "./words.js";

/** @import { Night } from "./types.js" */

const guide = new Answer(async () => (await request("/api/guide")).text());
const copying = new Job();

/** The guide is fetched beforehand, since a browser copies only at the moment of a click. @param {Night} night */
function copyGuideButton(night) {
  const text = guide.read(night.name);
  const copy = async () => {
    if (!copyText(text ?? (await (await request("/api/guide")).text()))) throw new Refusal(words.guideNotCopied);
    return words.guideCopied;
  };
  return button(words.copyGuide, () => copying.run(copy));
}

/** @param {Night} night */
export function guideOffer(night) {
  return [
    element("p.muted", {}, words.guideAdvice),
    element("div.row", {}, copyGuideButton(night), element("a.button", { href: "#/guide" }, words.readGuide)),
    jobMessage(copying),
  ];
}

/** @param {Night} night */
export function guidePage(night) {
  const text = guide.read(night.name);
  const contents = text === null ? pending(guide.refusal) : element("pre.guide", {}, text);
  return cardWith(words.guide, copyGuideButton(night), jobMessage(copying), contents);
}

/** @param {Night} night */
export function entrantsCard({ entrants }) {
  const lines = entrants.map(({ name, isReady }) =>
    element("li.spread", { key: name }, playerName(name), isReady ? badge(words.ready, "good") : badge(words.notReady)),
  );
  return card(words.entrants, lines.length ? element("ul.rows", {}, lines) : element("p.muted", {}, words.noEntrants));
}

/** @param {Night} night */
export function welcomeCard({ welcome }) {
  return welcome && card(words.welcome, element("p.welcome", {}, welcome));
}

/** @param {(string | false)[]} sentences */
function bullets(sentences) {
  return element("ul.bullets", {}, sentences.map((sentence) => sentence && element("li", {}, sentence)));
}

/** @param {Night} night */
export function rulesPage(night) {
  const { conditions, deadline, limits, prizes } = night;
  const entering = bullets([
    deadline !== null && words.deadline(deadline),
    words.sizeRule(limits.uploadBytes),
    words.archiveRule(limits.files, limits.unpackedBytes),
    words.handInAgain,
    night.needsApproval && words.approvalRule,
    !night.canConfine && words.scriptsOnlyRule,
    night.hasLadder && words.ladderRule,
    words.privacyRule,
  ]);
  const joinLink = !state.token && takesEntries(night) && element("a.button.primary", { href: "#/me" }, words.joinNow);
  const prizeLines = prizes.map((prize, place) =>
    element("li", {}, element(`span.medal.place-${place + 1}`, {}, place + 1), element("p", {}, prize)),
  );
  return columns(
    [
      welcomeCard(night),
      card(words.conditions, bullets([...conditions, night.hasSuspense && words.suspenseNote])),
      cardWith(words.entering, countdown(night), entering, joinLink),
      card(words.writing, guideOffer(night)),
    ],
    [prizes.length > 0 && card(words.prizes, element("ol.winners", {}, prizeLines)), entrantsCard(night)],
  );
}
