// What became of each version that an entrant has handed in.

import { Job, request } from "./api.js";
import { saveFile } from "./device.js";
import { element } from "./dom.js";
import { say } from "./language.js";
import { badge, button, card, jobMessage, note } from "./widgets.js";
import { words } from "./words.js";

/** @import { Entrant, Upload } from "./types.js" */

const TONES = /** @type {const} */ ({ waiting: "plain", "needs-approval": "warning", ready: "good", broken: "bad" });

const saving = new Job();

/** @param {Entrant} entrant */
function versionInPlay({ playing, isApproved, leftOut }) {
  return isApproved && !leftOut ? playing : null;
}

/** @param {Entrant} entrant @param {Upload} upload */
function heading(entrant, { version, state, language }) {
  return element(
    "span.row",
    {},
    element("strong", {}, say("page-version", { version })),
    badge(words.uploadState(state), TONES[state]),
    version === versionInPlay(entrant) && badge(say("page-plays"), "accent"),
    language && element("span.muted.small", {}, language),
  );
}

/** @param {Upload} upload */
function sentence({ state, summary }) {
  return element("p", {}, state === "waiting" ? say("page-checking") : summary);
}

/** @param {Upload} upload */
function particulars({ version, fileName, received, details, compilerOutput, hasTrial }) {
  const save = async () => saveFile(fileName, await (await request(`/api/me/uploads/${version}/source`)).blob());
  const output = { role: "group", "aria-label": say("page-compiler-output"), tabindex: 0 };
  return [
    details.length > 0 && element("ul.bullets.muted", {}, details.map((detail) => element("li", {}, detail))),
    compilerOutput && element("pre.output", output, compilerOutput),
    note(words.fileReceived(fileName, received)),
    element(
      "div.row",
      {},
      hasTrial && element("a.button", { href: `#/me/uploads/${version}/trial` }, say("page-watch-trial")),
      button(say("page-save-source"), () => saving.run(save)),
    ),
  ];
}

/** @param {Entrant} entrant */
export function newestVersionCard(entrant) {
  const playing = versionInPlay(entrant);
  const [newest] = entrant.uploads;
  if (!newest) return null;
  const olderPlays = playing !== null && newest.state !== "ready";
  return card(
    say("page-newest-version"),
    element(
      "div.stack.tight",
      { role: "status" },
      heading(entrant, newest),
      sentence(newest),
      olderPlays && element("p", {}, say("page-older-keeps-playing", { version: playing })),
    ),
    particulars(newest),
    jobMessage(saving),
  );
}

/** @param {Entrant} entrant */
export function earlierVersionsCard(entrant) {
  const lines = entrant.uploads.slice(1).map((upload) => {
    const summary = element("summary", {}, heading(entrant, upload));
    const contents = element("div.stack.tight", {}, sentence(upload), particulars(upload));
    return element("li", { key: upload.version }, element("details", {}, summary, contents));
  });
  return lines.length > 0 && card(say("page-earlier-versions"), element("ul.rows", {}, lines));
}
