// The least that a bot needs: take the most valuable piece on offer, or else move at random.

const VALUES = { p: 1, a: 2, b: 2, n: 4, c: 4.5, r: 9 };

/** @param {{ state: any }} input */
export function decide({ state }) {
  const gain = (move) => {
    // A banned move is legal, but loses by repetition.
    if (state.bannedMoves.includes(move)) return -1;
    // "h2e2" ends on file e, rank 2, and the board's first row is rank 9.
    const piece = state.board[9 - Number(move[3])]["abcdefghi".indexOf(move[2])];
    return piece ? VALUES[piece.toLowerCase()] : 0;
  };
  const most = Math.max(...state.legalMoves.map(gain));
  const best = state.legalMoves.filter((move) => gain(move) === most);
  return { move: best[Math.floor(Math.random() * best.length)] };
}
