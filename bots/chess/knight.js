// Search: arena.simulate plays a move by the arena's own rules. Judge each move by the best reply to it.

const VALUES = { p: 100, n: 310, b: 320, r: 500, q: 900, k: 0 };
const RESULTS = { win: 1e6, draw: 0, loss: -1e6 };
// Counting calls, and not time, gives the same game for the same seed.
const MAX_CALLS = 300;

const pieceOn = (state, square) => state.board[8 - Number(square[1])]["abcdefgh".indexOf(square[0])];
const worth = (piece) => (piece ? VALUES[piece.toLowerCase()] : 0);
const prize = (state, move) => worth(pieceOn(state, move.slice(2))) + (move[4] === "q" ? VALUES.q - VALUES.p : 0);

/** White's lead: material, pawns that have advanced, and pieces near the centre. */
function whiteLead({ board }) {
  let lead = 0;
  for (let row = 0; row < 8; row++) {
    for (let file = 0; file < 8; file++) {
      const piece = board[row][file];
      if (!piece) continue;
      const role = piece.toLowerCase();
      const isWhite = piece !== role;
      const centre = 7 - Math.abs(row - 3.5) - Math.abs(file - 3.5);
      const advance = isWhite ? 6 - row : row - 1;
      const place = role === "p" ? advance * (advance + centre) : role === "k" ? 0 : 4 * centre;
      lead += (isWhite ? 1 : -1) * (VALUES[role] + place);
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
  const score = (at) => (at.result ? RESULTS[at.result] : sign * whiteLead(at));

  /** What is left after a reply, if I then take back where I can. */
  const afterReply = (next, reply) => {
    const last = play(next, reply);
    const square = reply.slice(2, 4);
    const canTake = last.legalMoves.some((move) => move.slice(2, 4) === square);
    return score(last) + (canTake && pieceOn(next, square) ? worth(pieceOn(last, square)) : 0);
  };

  // First a glance at every move. Leaving few replies helps to corner the king, and a little chance varies the games.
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
