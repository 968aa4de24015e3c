// The types of Ringside's bot contract, for every game. `ringside bots types` writes this file.
//
//   import type { AlkkagiAction, AlkkagiInput } from "./ringside";
//   export function decide({ state }: AlkkagiInput): AlkkagiAction { … }

export type PlayerId = "A" | "B";

/** What `decide` is called with. */
export interface InputOf<Game extends string, State> {
  game: Game;
  playerId: PlayerId;
  /** Single moves played so far, by both sides together. */
  turn: number;
  state: State;
}

export type AlkkagiInput = InputOf<"alkkagi", AlkkagiState>;
export type CheckersInput = InputOf<"checkers", CheckersState & Timed>;
export type XiangqiInput = InputOf<"xiangqi", XiangqiState & Timed>;
export type ChessInput = InputOf<"chess", ChessState & Timed>;
export type GomokuInput = InputOf<"gomoku", GomokuState & Timed>;
/** For a bot that plays several games. Test `input.game` to tell them apart. */
export type Input = AlkkagiInput | CheckersInput | XiangqiInput | ChessInput | GomokuInput;

/** One entry of `export const parameters`, which `ringside tune` changes. */
export interface Parameter {
  value: number;
  min: number;
  max: number;
  step?: number;
}

export interface Stone {
  id: string;
  owner: PlayerId;
  /** From 0 at the left edge to 100 at the right. */
  x: number;
  /** From 0 at the top edge to 100 at the bottom. */
  y: number;
  alive: boolean;
}

export interface AlkkagiState {
  turn: number;
  /** Stones a side at the start. */
  stoneCount: number;
  /** Only those that are still in play. */
  myStones: Stone[];
  opponentStones: Stone[];
  board: { width: number; height: number; stoneRadius: number };
  physics: {
    collisionModel: string;
    shotSpeed: number;
    powerToVelocity: string;
    maxInitialSpeed: number;
    maxHeadOnImpulse: number;
    restitution: number;
    friction: number;
    stopSpeed: number;
    maxSteps: number;
    subSteps: number;
  };
  legalPowerRange: [number, number];
}

export interface AlkkagiAction {
  stoneId: string;
  /** Degrees, from 0 to 360. 0 points right and 90 down. */
  angle: number;
  /** From 0 to 1.6. */
  power: number;
}

/** An answer of `arena.search`. */
export interface FoundShot extends AlkkagiAction {
  /** The opponent's stones that the shot removes. */
  won: number;
  lost: number;
  /** Your stones less the opponent's, after its best reply. */
  lead: number;
}

export interface BoardState<Piece extends string = string> {
  position: string;
  /** Rows from the top. A capital letter is a piece of the side that moves first. */
  board: (Piece | null)[][];
  turn: number;
  /** The oldest first. */
  moves: string[];
  legalMoves: string[];
  /** Those of `legalMoves` that lose at once. */
  bannedMoves: string[];
  inCheck: boolean;
  /** What `arena.simulate` needs to judge repetition. */
  recent: { start: string | null; plies: number; rules: string | null; settings?: Record<string, number> };
}

type BothSides<Letter extends string> = Letter | Lowercase<Letter>;

export type CheckersState = BoardState<BothSides<"M" | "K">>;
export type XiangqiState = BoardState<BothSides<"K" | "A" | "B" | "N" | "R" | "C" | "P">>;
export type ChessState = BoardState<BothSides<"K" | "Q" | "R" | "B" | "N" | "P">>;

export interface GomokuState extends BoardState<"S" | "s"> {
  size: number;
  rules: "freestyle" | "standard" | "renju" | "caro" | "caro-exact";
  /** The stone that you place now. */
  myStone: "S" | "s";
}

export interface Timed {
  clocks: {
    myMs: number;
    opponentMs: number;
    incrementMs: number;
    /** Whether `myMs` is for this move alone. */
    perMove: boolean;
    maxMoveMs?: number;
  };
}

export interface BoardAction {
  /** One of `legalMoves`. */
  move: string;
}

export type Action = AlkkagiAction | BoardAction;

/** A state after `arena.simulate`. The result is yours, and `null` while the game goes on. */
export type Simulated<State> = Omit<State, "clocks" | "result"> & { result: "win" | "loss" | "draw" | null };

export interface Arena {
  /** The state after an action of either side. An illegal action throws a `TypeError`. */
  simulate(state: AlkkagiState, action: AlkkagiAction): Simulated<AlkkagiState>;
  simulate<State extends BoardState>(state: State, action: BoardAction): Simulated<State>;
  simulate(state: { position: string }, action: BoardAction): Simulated<BoardState>;
  /** Up to eight good shots, the best first. It cannot be bundled for the Bot Brawl site. */
  search(state: AlkkagiState): FoundShot[];
}

declare global {
  /** Missing under the `bot-brawl` preset, unless the bot is bundled. */
  const arena: Arena;

  // These are written so that they also fit beside the types of a browser or of Node.
  interface Console {
    log(...values: unknown[]): void;
  }
  var console: Console;
  function structuredClone<Value>(value: Value): Value;
}
