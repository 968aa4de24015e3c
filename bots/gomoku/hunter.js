// Hunter searches threats. A four must be blocked at once, so a series of fours is a narrow line that can be
// followed very far. Hunter plays such a line when it wins, avoids the opponent's, and prepares its own.

const EMPTY = 0;
const ME = 1;
const FOE = 2;
const EDGE = 3;

// What five points in a row are worth to an empty one among them, by the stones of one colour in them.
const ATTACK = [1, 9, 70, 600, 0];
const DEFENCE = [0, 6, 45, 400, 0];
const CANDIDATES = 10;
const LONGEST_LINE = 10;
// Fours tried in one search, and in one turn. Counting them, and not the time, makes its games repeatable.
const SEARCH_LIMIT = 60;
const TURN_LIMIT = 900;

// Every five points in a row, and the rows through each point. They are the same for the whole game.
let layout = null;

function layOut(size) {
  const width = size + 1;
  const ways = [1, width, width + 1, width - 1];
  const place = (x, y) => (y + 1) * width + x + 1;
  const blank = new Int8Array(width * (size + 2) + 2).fill(EDGE);
  for (let y = 0; y < size; y++) blank.fill(EMPTY, place(0, y), place(size, y));
  const rows = [];
  const rowsAt = Array.from(blank, () => []);
  blank.forEach((_, first) => {
    for (const way of ways) {
      const points = [0, 1, 2, 3, 4].map((step) => first + step * way);
      if (points.some((point) => blank[point] !== EMPTY)) continue;
      for (const point of points) rowsAt[point].push(rows.length);
      rows.push(points);
    }
  });
  const name = (point) => String.fromCharCode(96 + (point % width)) + Math.floor(point / width);
  return { ways, place, blank, rows, rowsAt, name };
}

class Field {
  constructor({ board, myStone, rules }) {
    this.cells = layout.blank.slice();
    this.counts = [null, new Int8Array(layout.rows.length), new Int8Array(layout.rows.length)];
    // The rows with three or more stones of a colour, which are the only ones that can hold a four.
    this.ripe = [null, new Set(), new Set()];
    this.rules = rules;
    this.black = myStone === "S" ? ME : FOE;
    this.foursTried = 0;
    board.forEach((row, y) => row.forEach((stone, x) => stone && this.put(layout.place(x, y), stone === myStone ? ME : FOE)));
  }

  put(point, who) {
    this.cells[point] = who;
    for (const row of layout.rowsAt[point]) if (++this.counts[who][row] === 3) this.ripe[who].add(row);
  }

  lift(point, who) {
    this.cells[point] = EMPTY;
    for (const row of layout.rowsAt[point]) if (this.counts[who][row]-- === 3) this.ripe[who].delete(row);
  }

  isBound(who) {
    return this.rules === "renju" && who === this.black;
  }

  wins(point, who) {
    const needsExactlyFive = this.rules === "standard" || this.rules === "caro-exact" || this.isBound(who);
    return layout.ways.some((way) => {
      let low = point - way;
      let high = point + way;
      while (this.cells[low] === who) low -= way;
      while (this.cells[high] === who) high += way;
      const length = (high - low) / way - 1;
      const isBlocked = this.rules.startsWith("caro") && this.cells[low] === 3 - who && this.cells[high] === 3 - who;
      return length === 5 ? !isBlocked : length > 5 && !needsExactlyFive;
    });
  }

  // The empty points of the rows that hold exactly so many stones of `who`, and none of the other's.
  gaps(who, stones) {
    const found = [];
    for (const row of this.ripe[who]) {
      if (this.counts[who][row] !== stones || this.counts[3 - who][row] > 0) continue;
      for (const point of layout.rows[row]) if (this.cells[point] === EMPTY && !found.includes(point)) found.push(point);
    }
    return found;
  }

  winningPoints(who) {
    return this.gaps(who, 4).filter((point) => this.wins(point, who));
  }

  // The first of a series of fours that ends in five, or 0.
  lineOfFours(who, depth = LONGEST_LINE, limit = Math.min(this.foursTried + SEARCH_LIMIT, TURN_LIMIT)) {
    const mustBlock = this.winningPoints(3 - who);
    if (depth === 0 || mustBlock.length > 1) return 0;
    for (const point of this.gaps(who, 3)) {
      if (mustBlock.length === 1 && point !== mustBlock[0]) continue;
      if (this.foursTried++ >= limit) break;
      this.put(point, who);
      const threats = this.winningPoints(who);
      // In renju two fours lose for Black, unless they are the two ends of four in a row.
      let succeeds = threats.length > 1 && (!this.isBound(who) || this.isStraightFour(threats));
      if (threats.length === 1) {
        this.put(threats[0], 3 - who);
        succeeds = this.lineOfFours(who, depth - 1, limit) > 0;
        this.lift(threats[0], 3 - who);
      }
      this.lift(point, who);
      if (succeeds) return point;
    }
    return 0;
  }

  isStraightFour(threats) {
    return threats.length === 2 && layout.ways.includes(Math.abs(threats[0] - threats[1]) / 5);
  }

  // The empty points, the most promising first.
  ranked() {
    const worth = new Map();
    layout.rows.forEach((points, row) => {
      const mine = this.counts[ME][row];
      const theirs = this.counts[FOE][row];
      if ((mine > 0) === (theirs > 0)) return;
      const value = mine > 0 ? ATTACK[mine] : DEFENCE[theirs];
      for (const point of points) if (this.cells[point] === EMPTY) worth.set(point, (worth.get(point) ?? Math.random()) + value);
    });
    return [...worth].toSorted((one, other) => other[1] - one[1]).map(([point, value]) => ({ point, value }));
  }

  // What a move is worth beyond its rows: whether it leaves the opponent a winning line, or threatens one.
  outlook(point) {
    this.put(point, ME);
    const [forced] = this.winningPoints(ME);
    if (forced) this.put(forced, FOE);
    const loses = this.lineOfFours(FOE) > 0;
    const threatens = !loses && !forced && this.lineOfFours(ME) > 0;
    if (forced) this.lift(forced, FOE);
    this.lift(point, ME);
    // A four that leads nowhere only uses up a threat.
    return (loses ? -1e6 : 0) + (threatens ? 300 : 0) + (forced ? -650 : 0);
  }
}

function choose(field, isAllowed) {
  const urgent = [...field.winningPoints(ME), ...field.winningPoints(FOE)].find(isAllowed) ?? field.lineOfFours(ME);
  if (urgent && isAllowed(urgent)) return urgent;
  const candidates = field.ranked().filter(({ point }) => isAllowed(point));
  let best = { point: 0, value: -Infinity };
  for (const [index, { point, value }] of candidates.entries()) {
    // It goes on past the best few only while all of them lose.
    if (index >= CANDIDATES && (best.value > -1e5 || field.foursTried >= TURN_LIMIT)) break;
    const total = value + (field.foursTried < TURN_LIMIT ? field.outlook(point) : -2e5);
    if (total > best.value) best = { point, value: total };
  }
  return best.point;
}

export function decide({ state }) {
  const { size, legalMoves, bannedMoves } = state;
  // Black is ahead in most openings.
  if (legalMoves.includes("swap")) return { move: "swap" };
  layout ??= layOut(size);
  const field = new Field(state);
  const centre = layout.place(size >> 1, size >> 1);
  const isAllowed = (point) => field.cells[point] === EMPTY && !bannedMoves.includes(layout.name(point));
  const point = choose(field, isAllowed) || (isAllowed(centre) ? centre : 0);
  return { move: point ? layout.name(point) : (legalMoves.find((move) => !bannedMoves.includes(move)) ?? legalMoves[0]) };
}
