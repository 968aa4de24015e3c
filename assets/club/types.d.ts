// What the routes answer. docs/club-routes.md says what each key means.

import type { Replay, Spellings, Turn } from "../report/board.js";

export type Side = "first" | "second";
export type Result = Side | "draw";
export type Grade = "inaccuracy" | "mistake" | "blunder";

export interface Starter {
  language: string;
  fileName: string;
}

export interface Night {
  name: string;
  gameTitle: string;
  sides: [string, string];
  welcome: string;
  conditions: string[];
  phase: "waiting" | "ladder" | "league" | "finished";
  isOpen: boolean;
  deadline: number | null;
  needsApproval: boolean;
  canConfine: boolean;
  hasLadder: boolean;
  hasSuspense: boolean;
  limits: { uploadBytes: number; unpackedBytes: number; files: number };
  starters: Starter[];
  entrants: { name: string; isReady: boolean }[];
  opponents: string[];
  prizes: string[];
  winners: { place: number; name: string; prize: string }[];
}

export interface Standing {
  rank: number;
  name: string;
  points: number;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  withdrawn: boolean;
}

export interface League {
  format: string;
  played: number;
  planned: number | null;
  finished: boolean;
  isPaused: boolean;
  standings: Standing[];
  rounds: { title: string; ties: string[] }[];
  awaited: { id: number; number: number; first: string; second: string }[];
}

export interface Rung {
  rank: number;
  name: string;
  version: number | null;
  elo: number | null;
  margin: number | null;
  games: number;
  isProvisional: boolean;
}

export interface Ladder {
  played: number;
  rungs: Rung[];
}

export interface Table {
  league: League | null;
  ladder: Ladder | null;
}

export interface RunningBoard {
  id: number;
  first: string;
  second: string;
  plies: number;
  toMove: Side | null;
  clocksMs: [number, number] | null;
  isRunning: boolean;
  result: Result | null;
  detail: string | null;
  replay: Replay;
}

export interface Outcome {
  first: string;
  second: string;
  result: Result;
  detail: string;
  plies: number;
}

export interface GameLine extends Outcome {
  id: number;
  number: number;
  of: "league" | "ladder" | "challenge";
  /** Only in an entrant's own games. */
  side?: Side;
  version?: number | null;
}

export interface GamePage {
  games: GameLine[];
  next: number | null;
}

export type Mark =
  | { kind: "point"; x: number; y: number; colour?: string }
  | { kind: "circle"; x: number; y: number; r: number; colour?: string }
  | { kind: "line"; x1: number; y1: number; x2: number; y2: number; colour?: string }
  | { kind: "text"; x: number; y: number; text: string }
  | { kind: "value"; name: string; value: number };

export interface TurnLog {
  turn: number;
  ms: number | null;
  log: string[];
  marks: Mark[];
}

/** A trial game has no id, number or league. */
export interface Game extends Outcome, Partial<Omit<GameLine, keyof Outcome>> {
  replay: Replay;
  logs?: TurnLog[];
}

export interface ReviewedTurn {
  turn: number;
  side: Side;
  label: string;
  labels?: Spellings;
  share: number | null;
  grade: Grade | null;
  sentence: string | null;
  sentences?: Spellings;
  better: Turn | null;
}

export interface FinishedReview {
  state: "done";
  judge: string;
  accuracy: [number | null, number | null];
  turns: ReviewedTurn[];
}

export type Review = FinishedReview | { state: "none" | "waiting" | "working" | "failed"; share?: number | null };

export interface Upload {
  version: number;
  fileName: string;
  received: number;
  state: "waiting" | "needs-approval" | "ready" | "broken";
  language: string | null;
  summary: string | null;
  details: string[];
  compilerOutput: string | null;
  hasTrial: boolean;
}

export interface Entrant {
  name: string;
  isApproved: boolean;
  playing: number | null;
  leftOut: string | null;
  uploads: Upload[];
}

export interface Challenge {
  id: number;
  isMine: boolean;
  opponent: string;
  game: GameLine | null;
}
