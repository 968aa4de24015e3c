// Choosing: give every option a score and take the best. Here the shortest shot is best.

/** @param {{ state: any }} input */
export function decide({ state }) {
  let best = { distance: Infinity };
  for (const stone of state.myStones) {
    for (const target of state.opponentStones) {
      const distance = Math.hypot(target.x - stone.x, target.y - stone.y);
      if (distance < best.distance) best = { distance, stone, target };
    }
  }
  const { stone, target, distance } = best;
  console.log(`${stone.id} is ${distance.toFixed(1)} from ${target.id}`);
  const degrees = (Math.atan2(target.y - stone.y, target.x - stone.x) * 180) / Math.PI;
  return { stoneId: stone.id, angle: (degrees + 360) % 360, power: state.legalPowerRange[1] };
}
