// The night's rules, and the bot guide.

import { Answer, Job, Refusal, request } from "./api.js";
import { copyText } from "./device.js";
import { element } from "./dom.js";
import { say } from "./language.js";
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
    if (!copyText(text ?? (await (await request("/api/guide")).text()))) throw new Refusal(say("page-guide-not-copied"));
    return say("page-guide-copied");
  };
  return button(say("page-copy-guide"), () => copying.run(copy));
}

/** @param {Night} night */
export function guideOffer(night) {
  return [
    element("p.muted", {}, say("page-guide-advice")),
    element("div.row", {}, copyGuideButton(night), element("a.button", { href: "#/guide" }, say("page-read-guide"))),
    jobMessage(copying),
  ];
}

/** @param {Night} night */
export function guidePage(night) {
  const text = guide.read(night.name);
  const contents = text === null ? pending(guide.refusal) : element("pre.guide", {}, text);
  return cardWith(say("page-guide"), copyGuideButton(night), jobMessage(copying), contents);
}

/** @param {Night} night */
export function entrantsCard({ entrants }) {
  const lines = entrants.map(({ name, isReady }) =>
    element("li.spread", { key: name }, playerName(name), isReady ? badge(say("page-ready"), "good") : badge(say("page-not-ready"))),
  );
  return card(say("page-entrants"), lines.length ? element("ul.rows", {}, lines) : element("p.muted", {}, say("page-no-entrants")));
}

/** @param {Night} night */
export function welcomeCard({ welcome }) {
  return welcome && card(say("page-welcome"), element("p.welcome", {}, welcome));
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
    say("page-hand-in-again"),
    night.needsApproval && say("page-approval-rule"),
    !night.canConfine && say("page-scripts-only-rule"),
    night.hasLadder && say("page-ladder-rule"),
    say("page-privacy-rule"),
  ]);
  const joinLink = !state.token && takesEntries(night) && element("a.button.primary", { href: "#/me" }, say("page-join-now"));
  const prizeLines = prizes.map((prize, place) =>
    element("li", {}, element(`span.medal.place-${place + 1}`, {}, place + 1), element("p", {}, prize)),
  );
  return columns(
    [
      welcomeCard(night),
      card(say("page-conditions"), bullets([...conditions, night.hasSuspense && say("page-suspense-note")])),
      cardWith(say("page-entering"), countdown(night), entering, joinLink),
      card(say("page-writing"), guideOffer(night)),
    ],
    [prizes.length > 0 && card(say("page-prizes"), element("ol.winners", {}, prizeLines)), entrantsCard(night)],
  );
}
