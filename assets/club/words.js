// Every sentence of the page. Each is whole, so that it can be translated. The host words verdicts and refusals.

const LANGUAGE = "en";

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
const number = (value, options) => value.toLocaleString(LANGUAGE, options).replace("-", "−");
/** @param {number} value */
const whole = (value) => number(Math.round(value) || 0);
/** @param {number} bytes */
const megabytes = (bytes) => `${number(bytes / 2 ** 20, { maximumFractionDigits: 1 })} MB`;
/** @param {number} value */
const twoDigits = (value) => String(Math.floor(value)).padStart(2, "0");
/** @param {number} seconds @param {Intl.DateTimeFormatOptions} options */
const moment = (seconds, options) => new Date(seconds * 1000).toLocaleString(LANGUAGE, { hourCycle: "h23", ...options });

/** As in 4:05 or 1:04:05. @param {number} seconds */
function clock(seconds) {
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** With its units, since "14:33:17" reads like a time of day. @param {number} seconds */
function span(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min ${Math.floor(seconds % 60)} s`;
}

export const words = {
  number,
  product: "Ringside",
  /** @param {string} page @param {string} night */
  title: (page, night) => `${page} · ${night}`,
  pages: "Pages",
  tabs: { table: "Table", live: "Live", games: "Games", rules: "Rules", join: "Join", entry: "My bot" },
  phases: { waiting: "Waiting for players", ladder: "Ladder", league: "League", finished: "Finished" },
  loading: "Loading…",
  noSuchPage: "There is no such page",
  noSuchPageAdvice: "The address may be mistyped.",
  toTable: "Go to the table",
  noAnswer: "The organizer's laptop did not answer. Check your network, and try again.",
  /** @param {number} status */
  refused: (status) => `The organizer's laptop refused this, with the status ${status}.`,
  connectionLost: "The connection to the organizer's laptop is lost. This page keeps trying.",
  roomFull: "The room is full, so this page is not live. It shows the table now and then, and waits for a free place.",
  entriesOpen: "Entries are open",
  entriesClosed: "Entries are closed",
  /** @param {number} seconds */
  closesIn: (seconds) => `Entries close in ${span(seconds)}`,

  // The table
  league: "League",
  ladder: "Ladder",
  whichTable: "League or ladder",
  columns: {
    rank: "#",
    player: "Player",
    points: "Points",
    played: "Games",
    wins: "Won",
    draws: "Drawn",
    losses: "Lost",
    record: "W–D–L",
    rating: "Rating",
    interval: "Likely range",
  },
  /** @param {number} played @param {number | null} planned */
  gamesPlayed(played, planned) {
    if (planned !== null && planned !== played) return `${number(played)} of ${number(planned)} games played`;
    return played === 1 ? "1 game played" : `${number(played)} games played`;
  },
  paused: "Paused",
  you: "You",
  withdrawn: "Withdrawn",
  provisional: "Few games",
  /** @param {number} version */
  shortVersion: (version) => `v${version}`,
  /** @param {number} elo */
  rating: (elo) => number(Math.round(elo) || 0, { signDisplay: "exceptZero", useGrouping: false }),
  /** @param {number} margin */
  margin: (margin) => `±${whole(margin)}`,
  /** @param {number} low @param {number} high */
  interval: (low, high) => `Likely between ${whole(low)} and ${whole(high)}`,
  ladderNote: "A bar shows where a bot's true rating is likely to lie. Where two bars overlap, the order can still change.",
  suspenseNote: "A game appears here after the projector has shown it.",
  noTable: "No games yet",
  noTableAdvice: "The games begin when enough players are ready. This page will show them by itself.",
  bracket: "Bracket",
  pairings: "Pairings",
  pairingsNote: "These games wait for their players.",
  prizeList: "Prize list",
  invite: "Take part",
  inviteAdvice: "You need the code from the organizer and a name. A starter bot is ready for you.",
  joinNow: "Join with the code",

  // Running boards
  playingNow: "Playing now",
  allBoards: "All boards",
  noBoards: "No game is running",
  noBoardsAdvice: "The next game appears here when it begins. Until then, you can watch a replay.",
  noMoreBoardsAdvice: "All games have been played. You can watch each of them again.",
  notLive: "The page is not live",
  noBoardsWithoutFeed: "The boards come back when this page is live again.",
  toReplays: "Watch a replay",
  toMove: "To move",
  watchReplay: "Watch the replay",
  /** @param {number} turn */
  turn: (turn) => `Turn ${turn}`,
  /** @param {number} turn @param {string} move */
  turnWithMove: (turn, move) => `Turn ${turn}: ${move}`,
  /** @param {string} first @param {string} second */
  boardOf: (first, second) => `The board of ${first} against ${second}`,
  /** @param {number} ms */
  timeLeft: (ms) => (ms < 10_000 ? `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}` : clock(ms / 1000)),

  // Lists of games
  games: "Games",
  player: "Player",
  allPlayers: "All players",
  olderGames: "Show older games",
  newGames: "Show the new games",
  noGames: "No games yet",
  noGamesAdvice: "Each game appears here when it has ended.",
  scores: { first: "1–0", second: "0–1", draw: "½–½" },
  points: { won: "1", lost: "0", drawn: "½" },
  outcomes: { won: "Won", lost: "Lost", drawn: "Draw" },
  /** @param {string} opponent */
  against: (opponent) => `Against ${opponent}`,

  // A replay
  gameTitles: {
    /** @param {number} count */
    league: (count) => `Game ${count} of the league`,
    /** @param {number} count */
    ladder: (count) => `Game ${count} of the ladder`,
    challenge: () => "Challenge",
  },
  trialTitle: "Trial game",
  replay: "Replay",
  noSuchGame: "This game cannot be shown",
  toGames: "Go to the games",
  toStart: "Go to the start",
  previousTurn: "Previous turn",
  play: "Play",
  pause: "Pause",
  nextTurn: "Next turn",
  toEnd: "Go to the end",
  slider: "Turn",
  flip: "Turn the board",
  atStart: "The start",
  /** @param {number} turn @param {number} turns @param {string} move */
  atTurn: (turn, turns, move) => `Turn ${turn} of ${turns}: ${move}`,
  keys: "Keys: ← and → step, Home and End jump, and Space plays.",
  moves: "Moves",
  notation: "How moves are written",
  noMoves: "The game ended before its first move.",
  /** @param {number} version */
  playedByVersion: (version) => `Version ${version} of your bot played this game.`,
  log: "Your bot's log",
  noLog: "Your bot wrote nothing in this game. What it logs appears here, turn by turn, and only you can read it.",
  /** @param {number} turn @param {number} ms */
  turnWithTime: (turn, ms) => `Turn ${turn}, ${number(ms, { maximumFractionDigits: 1 })} ms`,
  showMarks: "Show marks",

  // A review
  review: "Review",
  reviewAdvice: "Ringside can look at each turn, and tell you where your bot could have done better.",
  askForReview: "Review this game",
  reviewWaiting: "The review is waiting for its turn.",
  reviewWorking: "Ringside is looking at the turns…",
  reviewFailed: "The review could not be made. You can try again.",
  /** @param {number} accuracy */
  accuracy: (accuracy) => `${whole(accuracy)}% accuracy`,
  /** @param {string} name */
  graph: (name) => `A graph of the game. The higher the line, the better the chances of ${name}.`,
  grades: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
  gradeSigns: { inaccuracy: "?!", mistake: "?", blunder: "??" },
  ownMistakes: "Your bot's mistakes",
  arrows: "Your bot played the red move. The green one, with a star, was better.",
  noMistakes: "The review found no mistake by your bot.",
  /** @param {string} judge */
  judgedBy: (judge) => `Judge: ${judge}`,

  // The rules
  welcome: "Welcome",
  conditions: "How the games are played",
  entering: "How to enter",
  /** @param {number} seconds */
  deadline: (seconds) => `The deadline is ${moment(seconds, { dateStyle: "full", timeStyle: "short" })}.`,
  handInAgain: "You can hand in again while entries are open. A broken version never replaces one that works.",
  approvalRule: "The organizer approves each entrant before that entrant's bot plays.",
  scriptsOnlyRule: "JavaScript and TypeScript bots play at once. The organizer must approve each version in another language.",
  ladderRule: "Bots play on the ladder until entries close. The organizer then starts the league.",
  /** @param {number} bytes */
  sizeRule: (bytes) => `Hand in one file, a .zip or a .tar.gz, of at most ${megabytes(bytes)}.`,
  /** @param {number} files @param {number} bytes */
  archiveRule: (files, bytes) => `An archive may hold ${number(files)} files, and ${megabytes(bytes)} when it is unpacked.`,
  privacyRule: "Other entrants can watch your games, but cannot read your code or your logs.",
  prizes: "Prizes",
  entrants: "Who is in",
  noEntrants: "Nobody has joined yet.",
  ready: "Ready",
  notReady: "No bot yet",
  writing: "Write a bot",
  guideAdvice: "The guide has all that a bot must know. Read it, or give it to a language model and ask for a bot.",
  copyGuide: "Copy the bot guide",
  readGuide: "Read the guide",
  guide: "Bot guide",
  guideCopied: "The guide is copied.",
  guideNotCopied: "This browser did not allow copying. Choose “Read the guide”, and copy the text there.",
  starterAdvice: "Or begin with a starter, which plays as it is.",
  starterLanguage: "Language of the starter",
  useStarter: "Put it in the box",
  saveStarter: "Save it as a file",

  // Joining
  join: "Join",
  joinAdvice: "The code is on the projector, or the organizer can give it to you.",
  code: "Code",
  name: "Your name",
  nameAdvice: "Everyone will see this name in the table.",
  closedAdvice: "You can still watch all the games. If you joined earlier, sign in with your token.",
  joinedBefore: "Joined before?",
  tokenAdvice: "Enter the token from your other device. If it is lost, the organizer can give you a new one.",
  token: "Token",
  signIn: "Sign in",
  tokenUnknown: "This token belongs to no entrant here. Check it, or ask the organizer for a new one.",
  tokenExpired: "Your token is no longer valid. Ask the organizer for a new one, or join again.",
  otherToken: "The link that you opened has another token",
  otherTokenAdvice: "Use it only if the link is yours. This browser then forgets the token that it has now.",
  useOtherToken: "Use the link's token",
  keepToken: "Keep my token",
  otherDevice: "Use another device",
  ownTokenAdvice: "Your token is your key. Enter it on the other device, and show it to nobody else.",
  showToken: "Show my token",
  hideToken: "Hide my token",
  copyLink: "Copy a link with it",
  linkCopied: "The link is copied. Whoever opens it is signed in as you.",
  linkNotCopied: "This browser did not allow copying. Select the token, and copy it yourself.",
  signOut: "Sign out",
  signOutQuestion: "Sign out? Your bot keeps playing, but you need your token to come back.",

  // An entry
  /** @param {number} version */
  versionPlays: (version) => `Version ${version} plays for you.`,
  /** @param {number} version */
  versionAwaitsApproval: (version) => `Version ${version} will play when the organizer has approved you.`,
  awaitsApproval: "The organizer has not approved you yet. You can already hand in a bot.",
  nothingPlays: "No bot plays for you yet.",
  /** @param {number} rank @param {number} players */
  place: (rank, players) => `Place ${rank} of ${players}`,
  handIn: "Hand in a bot",
  closedForUploads: "No new version can be handed in now.",
  source: "Your bot's code",
  sourcePlaceholder: "Paste your code here",
  send: "Hand in",
  sending: "Sending…",
  chooseFile: "Choose a file",
  dropAdvice: "Or hand in a file, a .zip or a .tar.gz. You can also drop it on this page.",
  emptyBox: "The box is empty. Paste your code there, or take a starter.",
  oneFile: "Hand in one file at a time. Pack several files, or a folder, into a .zip.",
  /** @param {string} name */
  unreadable: (name) => `${name} could not be read. If it is a folder, pack it into a .zip.`,
  /** @param {string} name @param {number} limit */
  tooLarge: (name, limit) => `${name} is too large. A file may have at most ${megabytes(limit)}.`,
  /** @param {number} version */
  received: (version) => `Version ${version} has arrived.`,
  bringBack: "Bring back my earlier text",
  draftNotKept: "This browser cannot keep your text. Copy it somewhere before you close the page.",
  newestVersion: "Your newest version",
  earlierVersions: "Earlier versions",
  /** @param {number} version */
  version: (version) => `Version ${version}`,
  /** @param {string} fileName @param {number} seconds */
  fileReceived: (fileName, seconds) =>
    `${fileName}, ${moment(seconds, { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" })}`,
  uploadStates: { waiting: "Checking…", "needs-approval": "Needs approval", ready: "Ready", broken: "Broken" },
  plays: "Plays",
  checking: "Ringside is checking this version. That takes a few seconds.",
  /** @param {number} version */
  olderKeepsPlaying: (version) => `Version ${version} keeps playing.`,
  compilerOutput: "The compiler's output",
  watchTrial: "Watch the trial game",
  saveSource: "Save the file",
  ownGames: "Your games",
  noOwnGamesAdvice: "Your games appear here when a version of your bot has played.",
  challenges: "Challenges",
  challengeAdvice: "A challenge is one game against anyone. It changes no rating and no table.",
  challengeNeedsBot: "You can challenge others when a bot plays for you.",
  noOpponents: "Nobody else is ready yet.",
  opponent: "Opponent",
  challenge: "Challenge",
  /** @param {string} opponent */
  youChallenged: (opponent) => `You challenged ${opponent}. The game will be played soon.`,
  /** @param {string} opponent */
  challengedYou: (opponent) => `${opponent} challenged you. The game will be played soon.`,
};
