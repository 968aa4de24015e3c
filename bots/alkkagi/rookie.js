// The least that a bot needs: flick my first stone straight at their first stone.

/** @param {{ state: any }} input */
export function decide({ state }) {
  const stone = state.myStones[0];
  const target = state.opponentStones[0];
  const degrees = (Math.atan2(target.y - stone.y, target.x - stone.x) * 180) / Math.PI;
  // atan2 gives -180 to 180, and the arena takes 0 to 360.
  return { stoneId: stone.id, angle: (degrees + 360) % 360, power: 1.2 };
}
