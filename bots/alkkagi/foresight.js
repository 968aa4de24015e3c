// Looking ahead: arena.simulate takes the opponent's shots too. A shot is only as good as
// what is left after the best reply to it.

const CANDIDATES = 6;

/** @type {(state: any) => number} */
function worth(state) {
  if (state.result) return { win: 100, draw: 0, loss: -100 }[state.result];
  return state.myStones.length - state.opponentStones.length;
}

/** Full-power shots from each stone at each target, passing its centre by each of `misses`.
 * @type {(stones: any[], targets: any[], misses: number[]) => any[]} */
function shotsAt(stones, targets, misses) {
  return stones.flatMap((stone) =>
    targets.flatMap((target) => {
      const dx = target.x - stone.x;
      const dy = target.y - stone.y;
      return misses.map((miss) => {
        const radians = Math.atan2(dy, dx) + Math.atan2(miss, Math.hypot(dx, dy));
        return { stoneId: stone.id, angle: ((radians * 180) / Math.PI + 360) % 360, power: 1.6 };
      });
    }),
  );
}

/** My worth after the opponent's best reply. Stops early once that is no better than `floor`.
 * @type {(state: any, floor: number) => number} */
function afterBestReply(state, floor) {
  let worst = worth(state);
  if (state.result) return worst;
  for (const reply of shotsAt(state.opponentStones, state.myStones, [0, -1.5, 1.5])) {
    worst = Math.min(worst, worth(arena.simulate(state, reply)));
    if (worst <= floor) break;
  }
  return worst;
}

/** @param {{ state: any }} input */
export function decide({ state }) {
  // A fixed amount of work, not a look at the clock, so that a seed always gives the same game.
  const misses = state.myStones.length * state.opponentStones.length > 81 ? [0, -1.5, 1.5] : [0, -1, 1, -2, 2, -3, 3];
  const options = shotsAt(state.myStones, state.opponentStones, misses).map((shot) => {
    const next = arena.simulate(state, shot);
    return { shot, next, now: worth(next) };
  });
  options.sort((a, b) => b.now - a.now);
  let best = { later: -Infinity };
  for (const option of options.slice(0, CANDIDATES)) {
    const later = afterBestReply(option.next, best.later);
    if (later > best.later) best = { ...option, later };
  }
  console.log(`Lead after my shot: ${best.now}; after the best reply: ${best.later}`);
  return best.shot;
}
