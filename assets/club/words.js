// The texts that need more than `say`: a figure to round, a date to write, or a message to choose.

import { language, number, say } from "./language.js";

/** @import { Game, Grade, Night, Upload } from "./types.js" */

/** Never a negative zero. @param {number} value */
const whole = (value) => Math.round(value) || 0;
/** @param {number} value */
const tenths = (value) => Math.round(value * 10) / 10;
/** @param {number} bytes */
const megabytes = (bytes) => tenths(bytes / 2 ** 20);
/** @param {number} value */
const twoDigits = (value) => String(Math.floor(value)).padStart(2, "0");
/** @param {number} seconds @param {Intl.DateTimeFormatOptions} options */
const moment = (seconds, options) => new Date(seconds * 1000).toLocaleString(language(), { hourCycle: "h23", ...options });

/** As in 4:05 or 1:04:05. @param {number} seconds */
function clock(seconds) {
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

export const words = {
  product: "Ringside",
  /** @param {string} page @param {string} night */
  title: (page, night) => `${page} · ${night}`,
  /** @param {Night["phase"]} phase */
  phase: (phase) =>
    ({
      waiting: say("page-phase-waiting"),
      ladder: say("page-ladder"),
      league: say("page-league"),
      finished: say("page-phase-finished"),
    })[phase],
  /** With its units, since "14:33:17" reads like a time of day. @param {number} seconds */
  closesIn(seconds) {
    const minutes = Math.floor(seconds / 60);
    const hours = Math.floor(minutes / 60);
    if (hours >= 48) return say("page-closes-in-days", { days: Math.floor(hours / 24) });
    if (hours > 0) return say("page-closes-in-hours", { hours, minutes: minutes % 60 });
    return say("page-closes-in-minutes", { minutes, seconds: Math.floor(seconds % 60) });
  },

  // The table
  /** @param {number} played @param {number | null} planned */
  gamesPlayed(played, planned) {
    if (planned !== null && planned !== played) return say("page-games-played-of", { played, planned });
    return say("page-games-played", { played });
  },
  /** @param {number} elo */
  rating: (elo) => number(whole(elo), { signDisplay: "exceptZero", useGrouping: false }),
  /** @param {number} margin */
  margin: (margin) => `±${number(whole(margin))}`,
  /** @param {number} low @param {number} high */
  interval: (low, high) => say("page-interval", { low: whole(low), high: whole(high) }),

  // Games
  /** @param {number} ms */
  timeLeft: (ms) => (ms < 10_000 ? `0:0${number(Math.floor(ms / 100) / 10, { minimumFractionDigits: 1 })}` : clock(ms / 1000)),
  scores: { first: "1–0", second: "0–1", draw: "½–½" },
  points: { won: "1", lost: "0", drawn: "½" },
  /** @param {"won" | "lost" | "drawn"} outcome */
  outcome: (outcome) => ({ won: say("page-outcome-won"), lost: say("page-outcome-lost"), drawn: say("page-outcome-drawn") })[outcome],
  /** @param {Game} game */
  gameTitle(game) {
    if (game.of === "league") return say("page-league-game-title", { number: game.number ?? 0 });
    if (game.of === "ladder") return say("page-ladder-game-title", { number: game.number ?? 0 });
    return game.of === "challenge" ? say("page-challenge-title") : say("page-trial-title");
  },
  /** @param {number} turn @param {number} ms */
  turnWithTime: (turn, ms) => say("page-turn-with-time", { turn, ms: tenths(ms) }),

  // A review
  /** @param {number} accuracy */
  accuracy: (accuracy) => say("page-accuracy", { percent: whole(accuracy) }),
  /** @param {Grade} grade */
  grade: (grade) =>
    ({ inaccuracy: say("page-grade-inaccuracy"), mistake: say("page-grade-mistake"), blunder: say("page-grade-blunder") })[grade],
  gradeSigns: { inaccuracy: "?!", mistake: "?", blunder: "??" },

  // The rules
  /** @param {number} seconds */
  deadline: (seconds) => say("page-deadline", { moment: moment(seconds, { dateStyle: "full", timeStyle: "short" }) }),
  /** @param {number} bytes */
  sizeRule: (bytes) => say("page-size-rule", { megabytes: megabytes(bytes) }),
  /** @param {number} files @param {number} bytes */
  archiveRule: (files, bytes) => say("page-archive-rule", { files, megabytes: megabytes(bytes) }),

  // An entry
  /** @param {string} name @param {number} limit */
  tooLarge: (name, limit) => say("page-too-large", { name, megabytes: megabytes(limit) }),
  /** @param {string} file @param {number} seconds */
  fileReceived(file, seconds) {
    const received = moment(seconds, { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" });
    return say("page-file-received", { file, moment: received });
  },
  /** @param {Upload["state"]} state */
  uploadState: (state) =>
    ({
      waiting: say("page-upload-waiting"),
      "needs-approval": say("page-upload-needs-approval"),
      ready: say("page-upload-ready"),
      broken: say("page-upload-broken"),
    })[state],
};
