// Chance and memory: Math.random is seeded, and a module variable lasts for one game.
// Play the same seed again, and this bot repeats itself move for move.

let shots = 0;

/** @type {<T>(list: T[]) => T} */
const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

/** @param {{ state: any }} input */
export function decide({ state }) {
  const stone = anyOf(state.myStones);
  const target = anyOf(state.opponentStones);
  const wobble = (Math.random() - 0.5) * 4;
  const degrees = (Math.atan2(target.y - stone.y, target.x - stone.x) * 180) / Math.PI;
  shots += 1;
  console.log(`Shot ${shots}: ${stone.id} at ${target.id}, off by ${wobble.toFixed(1)}°`);
  return { stoneId: stone.id, angle: (degrees + wobble + 360) % 360, power: 1 + 0.6 * Math.random() };
}
