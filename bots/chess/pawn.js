// The least that a bot needs: take the most valuable piece on offer, or else move at random.

const VALUES = { p: 1, n: 3, b: 3, r: 5, q: 9 };

/** @param {{ state: any, playerId: string }} input */
export function decide({ state, playerId }) {
  const gain = (move) => {
    // "e2e4" ends on file e, rank 4, and the board's first row is rank 8.
    const piece = state.board[8 - Number(move[3])]["abcdefgh".indexOf(move[2])];
    // White's letters are capitals. Castling in Chess960 ends on my own rook, which gains nothing.
    const isMine = piece && (piece === piece.toUpperCase()) === (playerId === "A");
    return piece && !isMine ? VALUES[piece.toLowerCase()] : 0;
  };
  const most = Math.max(...state.legalMoves.map(gain));
  const best = state.legalMoves.filter((move) => gain(move) === most);
  return { move: best[Math.floor(Math.random() * best.length)] };
}
