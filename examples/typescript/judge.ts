import type { AlkkagiState, Simulated } from "./ringside";

const DECIDED = { win: 100, draw: 0, loss: -100 };

/** Your stones less the opponent's, unless the game is over. */
export function score(after: Simulated<AlkkagiState>): number {
  return after.result ? DECIDED[after.result] : after.myStones.length - after.opponentStones.length;
}
