// Pebble plays next to a stone that is already there, and looks no further. Start your own bot from it.

export function decide({ state }) {
  const { board, size, legalMoves, bannedMoves } = state;
  const hasNeighbour = (move) => {
    const x = move.charCodeAt(0) - 97;
    const y = Number(move.slice(1)) - 1;
    return [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => board[y + down]?.[x + across]));
  };
  const allowed = legalMoves.filter((move) => !bannedMoves.includes(move));
  const near = allowed.filter(hasNeighbour);
  if (near.length > 0) return { move: near[Math.floor(Math.random() * near.length)] };

  const middle = Math.floor(size / 2);
  const centre = String.fromCharCode(97 + middle) + (middle + 1);
  return { move: allowed.includes(centre) ? centre : (allowed[0] ?? legalMoves[0]) };
}
