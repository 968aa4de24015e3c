// Joining, signing in with a token, and taking the token to another device.

import { Job, Refusal } from "./api.js";
import { copyText } from "./device.js";
import { element } from "./dom.js";
import { welcomeCard } from "./rules.js";
import { acceptInvitation, invitation, join, signIn, signOut, signingIn } from "./session.js";
import { state } from "./state.js";
import { VERBATIM, bound, button, card, columns, field, form, jobMessage, note, submitButton, takesEntries } from "./widgets.js";
import { words } from "./words.js";

/** @import { Night } from "./types.js" */

const joining = new Job();
const copyingLink = new Job();
const typed = { name: "", token: "" };
/** @type {string | null} */
let shownToken = null;

function joinCard() {
  const code = bound(invitation.code, (text) => (invitation.code = text));
  const name = bound(typed.name, (text) => (typed.name = text));
  const submit = () => {
    signingIn.clear();
    return joining.run(() => join(invitation.code.trim(), typed.name.trim()));
  };
  return card(
    words.join,
    element("p.muted", {}, words.joinAdvice),
    form(
      submit,
      field(words.code, element("input.code", { ...VERBATIM, ...code, autocapitalize: "characters", required: true })),
      field(words.name, element("input", { ...name, autocomplete: "nickname", required: true })),
      note(words.nameAdvice),
      submitButton(words.join, joining),
      jobMessage(joining),
    ),
  );
}

function signInCard() {
  const token = bound(typed.token, (text) => (typed.token = text));
  const submit = async () => {
    await signIn(typed.token);
    typed.token = "";
  };
  return card(
    words.joinedBefore,
    element("p.muted", {}, words.tokenAdvice),
    form(
      () => signingIn.run(submit),
      field(words.token, element("input", { ...VERBATIM, ...token, required: true })),
      element("button", { type: "submit", "aria-busy": signingIn.isBusy }, words.signIn),
    ),
  );
}

/** @param {Night} night */
export function joinPage(night) {
  const main = takesEntries(night) ? joinCard() : card(words.entriesClosed, element("p.muted", {}, words.closedAdvice));
  return columns([main, welcomeCard(night)], [signInCard()]);
}

/** For an entrant who has opened a link with another token. */
export function otherTokenCard() {
  if (!invitation.token) return null;
  const choices = element(
    "div.row",
    {},
    button(words.keepToken, () => (invitation.token = ""), { class: "primary" }),
    button(words.useOtherToken, acceptInvitation),
  );
  return card(words.otherToken, element("p.muted", {}, words.otherTokenAdvice), choices);
}

async function copyLink() {
  if (!copyText(`${location.origin}/#token=${state.token}`)) throw new Refusal(words.linkNotCopied);
  return words.linkCopied;
}

export function tokenCard() {
  const isShown = shownToken === state.token;
  return card(
    words.otherDevice,
    element("p.muted", {}, words.ownTokenAdvice),
    isShown && element("code.token", {}, state.token),
    element(
      "div.row",
      {},
      button(isShown ? words.hideToken : words.showToken, () => (shownToken = isShown ? null : state.token)),
      isShown && button(words.copyLink, () => copyingLink.run(copyLink), { key: "copy" }),
      button(words.signOut, () => confirm(words.signOutQuestion) && signOut(), { key: "leave" }),
    ),
    jobMessage(copyingLink),
  );
}
