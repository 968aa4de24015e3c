// Leave the work to the arena: arena.search plays every stone at 720 angles and 32 powers,
// and sorts the best shots by what is left after the opponent's best reply.

/** @param {{ state: any }} input */
export function decide({ state }) {
  const [best] = arena.search(state);
  console.log(`Wins ${best.won} and loses ${best.lost}; lead after the best reply: ${best.lead}`);
  return best;
}
