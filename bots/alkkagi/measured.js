// Physics on paper: a stone at speed v slides v / (1 - friction), and a head-on hit passes on
// (1 + restitution) / 2 of it. So the power that just pushes a target off can be worked out.

/** How far a stone must slide along (dx, dy), a unit vector, to be out.
 * @type {(stone: any, dx: number, dy: number, board: any) => number} */
function wayOut({ x, y }, dx, dy, { width, height, stoneRadius }) {
  const across = ((dx > 0 ? width - x : x) + stoneRadius) / Math.abs(dx);
  const down = ((dy > 0 ? height - y : y) + stoneRadius) / Math.abs(dy);
  return Math.min(across, down);
}

/** @param {{ state: any }} input */
export function decide({ state }) {
  const { friction, restitution, shotSpeed } = state.physics;
  let best = { power: Infinity };
  for (const stone of state.myStones) {
    for (const target of state.opponentStones) {
      const dx = target.x - stone.x;
      const dy = target.y - stone.y;
      const distance = Math.hypot(dx, dy);
      const slide = distance + wayOut(target, dx / distance, dy / distance, state.board) / ((1 + restitution) / 2);
      const power = (slide * (1 - friction)) / shotSpeed;
      if (power < best.power) best = { power, stone, target, dx, dy };
    }
  }
  console.log(`${best.target.id} needs power ${best.power.toFixed(2)} from ${best.stone.id}`);
  const degrees = (Math.atan2(best.dy, best.dx) * 180) / Math.PI;
  const power = Math.min(best.power * 1.1, state.legalPowerRange[1]);
  return { stoneId: best.stone.id, angle: (degrees + 360) % 360, power };
}
