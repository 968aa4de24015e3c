// Joining, signing in with a token, and taking the token to another device.

import { Job, Refusal } from "./api.js";
import { copyText } from "./device.js";
import { element } from "./dom.js";
import { say } from "./language.js";
import { welcomeCard } from "./rules.js";
import { acceptInvitation, invitation, join, signIn, signOut, signingIn } from "./session.js";
import { state } from "./state.js";
import { VERBATIM, bound, button, card, columns, field, form, jobMessage, note, submitButton, takesEntries } from "./widgets.js";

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
    say("page-join"),
    element("p.muted", {}, say("page-join-advice")),
    form(
      submit,
      field(say("page-code"), element("input.code", { ...VERBATIM, ...code, autocapitalize: "characters", required: true })),
      field(say("page-name"), element("input", { ...name, autocomplete: "nickname", required: true })),
      note(say("page-name-advice")),
      submitButton(say("page-join"), joining),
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
    say("page-joined-before"),
    element("p.muted", {}, say("page-token-advice")),
    form(
      () => signingIn.run(submit),
      field(say("page-token"), element("input", { ...VERBATIM, ...token, required: true })),
      element("button", { type: "submit", "aria-busy": signingIn.isBusy }, say("page-sign-in")),
    ),
  );
}

/** @param {Night} night */
export function joinPage(night) {
  const main = takesEntries(night) ? joinCard() : card(say("page-entries-closed"), element("p.muted", {}, say("page-closed-advice")));
  return columns([main, welcomeCard(night)], [signInCard()]);
}

/** For an entrant who has opened a link with another token. */
export function otherTokenCard() {
  if (!invitation.token) return null;
  const choices = element(
    "div.row",
    {},
    button(say("page-keep-token"), () => (invitation.token = ""), { class: "primary" }),
    button(say("page-use-other-token"), acceptInvitation),
  );
  return card(say("page-other-token"), element("p.muted", {}, say("page-other-token-advice")), choices);
}

async function copyLink() {
  if (!copyText(`${location.origin}/#token=${state.token}`)) throw new Refusal(say("page-link-not-copied"));
  return say("page-link-copied");
}

export function tokenCard() {
  const isShown = shownToken === state.token;
  return card(
    say("page-other-device"),
    element("p.muted", {}, say("page-own-token-advice")),
    isShown && element("code.token", {}, state.token),
    element(
      "div.row",
      {},
      button(isShown ? say("page-hide-token") : say("page-show-token"), () => (shownToken = isShown ? null : state.token)),
      isShown && button(say("page-copy-link"), () => copyingLink.run(copyLink), { key: "copy" }),
      button(say("page-sign-out"), () => confirm(say("page-sign-out-question")) && signOut(), { key: "leave" }),
    ),
    jobMessage(copyingLink),
  );
}
