// Who is signed in. A token is kept under its night's name, since one laptop hosts many nights at one address.

import { Answer, Job, Refusal, ask } from "./api.js";
import { say } from "./language.js";
import { redraw, state } from "./state.js";
import { keep, recall } from "./storage.js";

/** @import { Entrant, Night } from "./types.js" */

const CHECKING_POLL_MS = 1000;
const IDLE_POLL_MS = 5000;

export const signingIn = new Job();

/** What a link brought: a code for the form, and a token that has not been used yet. */
export const invitation = { code: "", token: "" };

export const entrantAnswer = new Answer(async () => {
  const { token } = state;
  try {
    const entrant = await ask("/api/me");
    if (token === state.token) state.entrant = entrant;
  } catch (error) {
    if (Refusal.from(error).status !== 401) throw error;
    if (token !== state.token) return;
    signOut();
    void signingIn.run(() => Promise.reject(new Refusal(say("page-token-expired"))));
  }
});

/** @param {string | null} token @param {Entrant | null} entrant */
function setToken(token, entrant) {
  state.token = token;
  state.entrant = entrant;
  keep(`token:${state.night?.name}`, token);
  entrantAnswer.expire();
  redraw();
}

/** @param {Night} night */
export function resumeSession(night) {
  const token = recall(`token:${night.name}`);
  state.token = typeof token === "string" ? token : null;
  state.entrant = null;
  entrantAnswer.expire();
}

export function signOut() {
  setToken(null, null);
}

/** @param {string} code @param {string} name */
export async function join(code, name) {
  /** @type {{ token: string }} */
  const { token } = await ask("/api/join", { body: { code, name } });
  setToken(token, null);
}

/** @param {string} typed A token, or a whole link with one. */
export async function signIn(typed) {
  const token = typed.replace(/^.*#token=/, "").replaceAll(/\s/g, "");
  if (!/^[!-~]+$/.test(token)) throw new Refusal(say("page-token-unknown"));
  try {
    setToken(token, await ask("/api/me", { token }));
  } catch (error) {
    throw Refusal.from(error).status === 401 ? new Refusal(say("page-token-unknown")) : error;
  }
}

export function acceptInvitation() {
  const { token } = invitation;
  invitation.token = "";
  void signingIn.run(() => signIn(token));
}

/** Keeps the entrant up to date: closely while its own page is shown, and else once. @param {boolean} isShown */
export function followEntrant(isShown) {
  if (invitation.token === state.token) invitation.token = "";
  // Any site can link here with a token, so one never replaces another without being asked.
  if (invitation.token && !state.token && !signingIn.isBusy) acceptInvitation();
  if (!state.token) return;
  const isChecking = state.entrant?.uploads.some((upload) => upload.state === "waiting");
  if (isShown) entrantAnswer.poll(isChecking ? CHECKING_POLL_MS : IDLE_POLL_MS);
  else entrantAnswer.read(state.token);
}
