// An Alkkagi bot in three files. It tries a few cuts at each near target, and plays the best.
import type { AlkkagiAction, AlkkagiInput } from "./ringside";
import { shotsAt } from "./aim";
import * as judge from "./judge.js";

export function decide({ state }: AlkkagiInput): AlkkagiAction {
  const shots = state.myStones.flatMap((stone) => shotsAt(stone, state.opponentStones));
  const scores = shots.map((shot) => judge.score(arena.simulate(state, shot)));
  return shots[scores.indexOf(Math.max(...scores))];
}
