// Builder looks at every five points in a row that one colour could still fill. It plays where such rows cross,
// its own or its opponent's, and does not look ahead.

const DIRECTIONS = [[1, 0], [0, 1], [1, 1], [1, -1]];

// What a row is worth to an empty point in it, by the number of stones that it has already.
const OWN_ROW = [1, 8, 60, 700, 1e7];
const OPPONENTS_ROW = [0, 5, 40, 450, 1e5];

export function decide({ state }) {
  const { board, size, myStone, legalMoves, bannedMoves } = state;
  const worth = board.map((row) => row.map(() => 0));
  for (const [across, down] of DIRECTIONS) {
    for (let y = Math.max(0, -4 * down); y < size - Math.max(0, 4 * down); y++) {
      for (let x = 0; x < size - 4 * across; x++) {
        let own = 0;
        let opponents = 0;
        for (let step = 0; step < 5; step++) {
          const stone = board[y + step * down][x + step * across];
          if (stone === myStone) own++;
          else if (stone) opponents++;
        }
        if (own + opponents === 5 || (own > 0 && opponents > 0)) continue;
        const value = opponents > 0 ? OPPONENTS_ROW[opponents] : OWN_ROW[own];
        for (let step = 0; step < 5; step++) worth[y + step * down][x + step * across] += value;
      }
    }
  }

  let best = { move: legalMoves[0], value: -1 };
  for (const move of legalMoves) {
    // The choices of Swap2 are no points, and are worth nothing here.
    const value = (worth[Number(move.slice(1)) - 1]?.[move.charCodeAt(0) - 97] ?? 0) + Math.random();
    if (value > best.value && !bannedMoves.includes(move)) best = { move, value };
  }
  return { move: best.move };
}
