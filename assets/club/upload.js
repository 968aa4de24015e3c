// Handing in a bot: from the paste box, a chosen file or a dropped one. Also the starters.

import { Job, Refusal, ask, request } from "./api.js";
import { saveFile } from "./device.js";
import { element } from "./dom.js";
import { beginFromStarter, bringBackEarlierDraft, currentDraft, editDraft } from "./draft.js";
import { say } from "./language.js";
import { withQuery } from "./router.js";
import { guideOffer } from "./rules.js";
import { entrantAnswer } from "./session.js";
import { state } from "./state.js";
import { VERBATIM, bound, button, card, field, form, jobMessage, menu, note, submitButton, takesEntries } from "./widgets.js";
import { words } from "./words.js";

/** @import { Night } from "./types.js" */

/** With this ending, the host tells the language from the text. */
const PASTED_NAME = "pasted.txt";

const sending = new Job();
const fetchingStarter = new Job();
let chosenStarter = "";

/** @param {Night} night @param {string} name @param {Blob} contents */
async function handIn({ limits }, name, contents) {
  if (contents.size > limits.uploadBytes) throw new Refusal(words.tooLarge(name, limits.uploadBytes));
  // Reading it first tells a folder or a vanished file from a lost connection.
  const bytes = await contents.arrayBuffer().catch(() => Promise.reject(new Refusal(say("page-unreadable", { name }))));
  /** @type {{ version: number }} */
  const { version } = await ask(withQuery("/api/me/uploads", { name }), { body: new Blob([bytes]) });
  entrantAnswer.expire();
  // On a phone the verdict is far from the button.
  document.querySelector(".entry-status")?.scrollIntoView({ block: "nearest" });
  return say("page-received", { version });
}

/** @param {Night} night @param {File[]} files */
function handInFiles(night, files) {
  return sending.run(async () => {
    if (files.length !== 1) throw new Refusal(say("page-one-file"));
    return handIn(night, files[0].name, files[0]);
  });
}

/** Elsewhere a dropped file does nothing, where a browser would leave the page to open it. @param {DragEvent} event */
export function takeDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const zone = document.querySelector(".drop-zone");
  document.body.classList.toggle("dragging", event.type === "dragover");
  if (!zone) event.dataTransfer.dropEffect = "none";
  if (!zone || !state.night || event.type !== "drop") return;
  zone.scrollIntoView({ block: "center" });
  void handInFiles(state.night, [...event.dataTransfer.files]);
}

/** @param {Night} night */
function dropZone(night) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = async ({ target }) => {
    if (target.files?.length) await handInFiles(night, [...target.files]);
    // The same file may be chosen again once it is mended.
    target.value = "";
  };
  const chooser = element("label.button", {}, say("page-choose-file"), element("input.unseen", { type: "file", onchange }));
  return element("div.drop-zone", {}, note(say("page-drop-advice")), chooser);
}

/** @param {Night} night */
export function uploadCard(night) {
  const draft = currentDraft();
  const text = bound(draft.text, editDraft);
  const box = element("textarea", { ...VERBATIM, ...text, rows: 12, wrap: "off", placeholder: say("page-source-placeholder") });
  const bringBack = draft.hasEarlier && button(say("page-bring-back"), bringBackEarlierDraft);
  if (!takesEntries(night)) {
    // The text stays within reach, though it came too late.
    const closed = element("p.muted", {}, say("page-closed-for-uploads"));
    return card(say("page-entries-closed"), closed, (draft.isEdited || bringBack) && field(say("page-source"), box), bringBack);
  }

  const send = async () => {
    if (draft.text.trim() === "") throw new Refusal(say("page-empty-box"));
    return handIn(night, PASTED_NAME, new Blob([draft.text]));
  };
  return card(
    say("page-hand-in"),
    form(
      () => sending.run(send),
      field(say("page-source"), box),
      !draft.isKept && element("p.message.bad", { key: "unkept" }, say("page-draft-not-kept")),
      element("div.row", {}, submitButton(sending.isBusy ? say("page-sending") : say("page-send"), sending), bringBack),
    ),
    jobMessage(sending),
    dropZone(night),
  );
}

/** @param {Night} night */
export function writingCard(night) {
  const { starters } = night;
  const starter = starters.find(({ language }) => language === chosenStarter) ?? starters[0];
  if (!starter) return card(say("page-writing"), guideOffer(night));
  const fetchStarter = () => request(`/api/starters/${encodeURIComponent(starter.fileName)}`);
  const putInBox = async () => {
    beginFromStarter(await (await fetchStarter()).text());
    document.querySelector("textarea")?.scrollIntoView({ block: "center" });
  };
  const save = async () => saveFile(starter.fileName, await (await fetchStarter()).blob());
  /** @type {[string, string][]} */
  const languages = starters.map(({ language }) => [language, language]);
  return card(
    say("page-writing"),
    guideOffer(night),
    element("p.muted", {}, say("page-starter-advice")),
    element(
      "div.row",
      {},
      field(say("page-starter-language"), menu(languages, starter.language, (language) => (chosenStarter = language))),
      element(
        "div.row",
        {},
        button(say("page-use-starter"), () => fetchingStarter.run(putInBox)),
        button(say("page-save-starter"), () => fetchingStarter.run(save)),
      ),
    ),
    jobMessage(fetchingStarter),
  );
}
