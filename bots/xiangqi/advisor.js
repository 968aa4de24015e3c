// Search: arena.simulate plays a move by the arena's own rules. Judge each move by the best reply to it.

const VALUES = { p: 80, a: 200, b: 200, n: 400, c: 450, r: 900, k: 0 };
// What each step towards the other palace is worth.
const PULL = { p: 6, n: 7, r: 3, c: 1 };
const RESULTS = { win: 1e6, draw: 0, loss: -1e6 };
// Counting calls, and not time, gives the same game for the same seed.
const MAX_CALLS = 300;

const pieceOn = (state, square) => state.board[9 - Number(square[1])]["abcdefghi".indexOf(square[0])];
const worth = (piece) => (piece ? VALUES[piece.toLowerCase()] : 0);
const prize = (state, move) => worth(pieceOn(state, move.slice(2)));

/** Red's lead: material, soldiers across the river, and attackers near the other palace. */
function redLead({ board }) {
  let lead = 0;
  for (let row = 0; row < 10; row++) {
    for (let file = 0; file < 9; file++) {
      const piece = board[row][file];
      if (!piece) continue;
      const role = piece.toLowerCase();
      const isRed = piece !== role;
      const advance = isRed ? 9 - row : row;
      const nearness = 12 - Math.abs(advance - 8) - Math.abs(file - 4);
      const crossed = role === "p" && advance > 4 ? 80 : 0;
      lead += (isRed ? 1 : -1) * (VALUES[role] + crossed + (PULL[role] ?? 0) * nearness);
    }
  }
  return lead;
}

/** @param {{ state: any, playerId: string }} input */
export function decide({ state, playerId }) {
  const sign = playerId === "A" ? 1 : -1;
  const { myMs, perMove } = state.clocks;
  const deadline = Date.now() + myMs / (perMove ? 2 : 30);
  let calls = 0;
  const play = (from, move) => {
    calls += 1;
    return arena.simulate(from, { move });
  };
  const score = (at) => (at.result ? RESULTS[at.result] : sign * redLead(at));

  /** What is left after a reply, if I then take back where I can. */
  const afterReply = (next, reply) => {
    const last = play(next, reply);
    const square = reply.slice(2, 4);
    const canTake = last.legalMoves.some((move) => move.slice(2, 4) === square);
    return score(last) + (canTake && pieceOn(next, square) ? worth(pieceOn(last, square)) : 0);
  };

  // First a glance at every move. Leaving few replies helps to corner the general, and a little chance varies the games.
  const options = [];
  for (const move of state.legalMoves) {
    const next = play(state, move);
    const bonus = 8 * Math.random() - 2 * next.legalMoves.length;
    options.push({ move, next, bonus, hope: score(next) + bonus });
    if (Date.now() > deadline) break;
  }
  options.sort((a, b) => b.hope - a.hope);

  // Then the replies that win material, biggest first. A move is dropped once it falls below the best so far.
  let best = { move: options[0].move, value: -Infinity };
  for (const { move, next, bonus, hope } of options) {
    if (hope <= best.value || calls > MAX_CALLS || Date.now() > deadline) break;
    const replies = next.legalMoves.filter((reply) => prize(next, reply) > 0);
    let value = hope;
    for (const reply of replies.toSorted((a, b) => prize(next, b) - prize(next, a))) {
      value = Math.min(value, afterReply(next, reply) + bonus);
      if (value <= best.value) break;
    }
    if (value > best.value) best = { move, value };
  }
  console.log(`Tried ${calls} moves; ${best.move} scores ${Math.round(best.value)}`);
  return { move: best.move };
}
