// Search: arena.simulate plays a shot with the arena's own physics. Try many, and keep the best.

const OFFSETS = [0, -2, 2];
const POWERS = [1.1, 1.6];

/** Stones won less stones lost.
 * @type {(state: any) => number} */
const lead = (state) => state.myStones.length - state.opponentStones.length;

/** @param {{ state: any }} input */
export function decide({ state }) {
  let best = { lead: -Infinity };
  let tried = 0;
  for (const stone of state.myStones) {
    for (const target of state.opponentStones) {
      const straight = (Math.atan2(target.y - stone.y, target.x - stone.x) * 180) / Math.PI;
      for (const offset of OFFSETS) {
        for (const power of POWERS) {
          const shot = { stoneId: stone.id, angle: (straight + offset + 360) % 360, power };
          const after = lead(arena.simulate(state, shot));
          if (after > best.lead) best = { lead: after, shot, target };
          tried += 1;
        }
      }
    }
  }
  console.log(`Tried ${tried} shots; the best aims at ${best.target.id} and gains ${best.lead - lead(state)}`);
  return best.shot;
}
