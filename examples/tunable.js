// A bot to try `ringside tune` on. Its values are bad on purpose: it shoots too softly, and a little to one side.
// Tune a copy, since a tune writes the better values into the file.

export const parameters = {
  // How hard it shoots.
  power: { value: 0.6, min: 0.3, max: 1.6 },
  // Degrees to the side of the target's centre.
  aim: { value: 2, min: -4, max: 4 },
  // How much it prefers a target near the edge to one near its own stone.
  edge: { value: 0, min: 0, max: 3, step: 0.25 },
};

/** @param {{ state: any }} input */
export function decide({ state }) {
  const { width, height } = state.board;
  let best = { cost: Infinity };
  for (const stone of state.myStones) {
    for (const target of state.opponentStones) {
      const toEdge = Math.min(target.x, width - target.x, target.y, height - target.y);
      const cost = Math.hypot(target.x - stone.x, target.y - stone.y) + parameters.edge.value * toEdge;
      if (cost < best.cost) best = { cost, stone, target };
    }
  }
  const { stone, target } = best;
  const degrees = (Math.atan2(target.y - stone.y, target.x - stone.x) * 180) / Math.PI;
  return { stoneId: stone.id, angle: (degrees + parameters.aim.value + 360) % 360, power: parameters.power.value };
}
