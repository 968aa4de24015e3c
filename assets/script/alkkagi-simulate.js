// Ringside's Alkkagi rules in plain JavaScript, for where there is no `arena`.

/**
 * @typedef {{ id: string, owner: "A" | "B", x: number, y: number, alive?: boolean }} Stone
 * @typedef {{ turn?: number, stoneCount?: number, myStones: Stone[], opponentStones: Stone[] }} State
 * @typedef {{ stoneId: string, angle: number, power: number }} Shot
 */

export const arena = (() => {
  const BOARD_SIZE = 100;
  const RADIUS = 2.3;
  const SHOT_SPEED = 3.4;
  const MAX_POWER = 1.6;
  const RESTITUTION = 0.92;
  const FRICTION = 0.955;
  const STOP_SPEED = 0.035;
  const MAX_STEPS = 170;
  const SUB_STEPS = 8;
  const TURN_LIMIT = 60;
  const MOST_STONES = 30;

  // A stone is an index into these, and a set of stones has one bit for each.
  const x = new Float64Array(MOST_STONES);
  const y = new Float64Array(MOST_STONES);
  const vx = new Float64Array(MOST_STONES);
  const vy = new Float64Array(MOST_STONES);

  /** @type {(set: number) => number} */
  const lowest = (set) => 31 - Math.clz32(set & -set);

  /** @type {(coordinate: number) => boolean} */
  const isBeyondEdge = (coordinate) => coordinate <= -RADIUS || coordinate >= BOARD_SIZE + RADIUS;

  /** The set of this one stone if it moves, or else the empty set.
   * @type {(stone: number) => number} */
  const ifMoving = (stone) => (vx[stone] !== 0 || vy[stone] !== 0 ? 1 << stone : 0);

  /** Pushes two stones apart and exchanges their impulse. Returns whether they overlapped.
   * @type {(i: number, j: number) => boolean} */
  function collide(i, j) {
    const dx = x[j] - x[i];
    const dy = y[j] - y[i];
    const squared = dx * dx + dy * dy;
    if (squared >= 4 * RADIUS * RADIUS) return false;
    const distance = Math.sqrt(squared);
    const nx = distance > 0 ? dx / distance : 1;
    const ny = distance > 0 ? dy / distance : 0;
    const push = (2 * RADIUS - distance) / 2;
    const closing = (vx[i] - vx[j]) * nx + (vy[i] - vy[j]) * ny;
    const impulse = (Math.max(closing, 0) * (1 + RESTITUTION)) / 2;
    x[i] -= nx * push;
    y[i] -= ny * push;
    x[j] += nx * push;
    y[j] += ny * push;
    vx[i] -= nx * impulse;
    vy[i] -= ny * impulse;
    vx[j] += nx * impulse;
    vy[j] += ny * impulse;
    return true;
  }

  /** Lets the stones slide until all rest. Returns those that are left.
   * @type {(alive: number, moving: number) => number} */
  function settle(alive, moving) {
    for (let step = 0; step < MAX_STEPS && moving; step++) {
      for (let subStep = 0; subStep < SUB_STEPS; subStep++) {
        let moved = moving;
        for (let rest = moving; rest; rest &= rest - 1) {
          const stone = lowest(rest);
          x[stone] += vx[stone] / SUB_STEPS;
          y[stone] += vy[stone] / SUB_STEPS;
        }
        for (let rest = alive; rest & moving; rest &= rest - 1) {
          const i = lowest(rest);
          // Two stones that both rest never collide.
          for (let j = i, others; (others = (moving & (1 << i) ? alive : moving) & (-2 << j)); ) {
            j = lowest(others);
            if (!collide(i, j)) continue;
            const pair = (1 << i) | (1 << j);
            moved |= pair;
            moving = (moving & ~pair) | ifMoving(i) | ifMoving(j);
          }
        }
        for (; moved; moved &= moved - 1) {
          const stone = lowest(moved);
          if (isBeyondEdge(x[stone]) || isBeyondEdge(y[stone])) alive &= ~(1 << stone);
        }
        moving &= alive;
      }
      for (let rest = moving; rest; rest &= rest - 1) {
        const stone = lowest(rest);
        vx[stone] *= FRICTION;
        vy[stone] *= FRICTION;
        if (vx[stone] * vx[stone] + vy[stone] * vy[stone] < STOP_SPEED * STOP_SPEED) {
          vx[stone] = vy[stone] = 0;
          moving &= ~(1 << stone);
        }
      }
    }
    return alive;
  }

  /** A1, A2 … A10, B1 …, which is the order in which pairs collide.
   * @type {(one: Stone, other: Stone) => number} */
  function inOrder(one, other) {
    if (one.owner !== other.owner) return one.owner < other.owner ? -1 : 1;
    return one.id.length - other.id.length || (one.id < other.id ? -1 : 1);
  }

  /** @type {(mine: number, theirs: number, turn: number) => "win" | "loss" | "draw" | null} */
  function resultOf(mine, theirs, turn) {
    if (mine > 0 && theirs > 0 && turn < TURN_LIMIT) return null;
    if (mine === theirs) return "draw";
    return mine > theirs ? "win" : "loss";
  }

  /** @type {(key: string, value: unknown, most: number) => void} */
  function requireRange(key, value, most) {
    if (typeof value === "number" && value >= 0 && value <= most) return;
    throw new TypeError(`arena.simulate: ${key} is ${value}, outside 0 to ${most}`);
  }

  /** The state after a shot of either side, with a `result`.
   * @type {(state: State, shot: Shot) => State} */
  function simulate(state, { stoneId, angle, power }) {
    const all = [...state.myStones, ...state.opponentStones];
    const stones = all.filter((stone) => stone.alive !== false).sort(inOrder);
    const shooter = stones.findIndex((stone) => stone.id === stoneId);
    if (stones.length > MOST_STONES) throw new TypeError(`arena.simulate: there are over ${MOST_STONES} stones`);
    if (shooter < 0) throw new TypeError(`arena.simulate: ${stoneId} is not a live stone`);
    requireRange("angle", angle, 360);
    requireRange("power", power, MAX_POWER);
    stones.forEach((stone, index) => {
      x[index] = stone.x;
      y[index] = stone.y;
      vx[index] = vy[index] = 0;
    });
    const radians = ((angle % 360) * Math.PI) / 180;
    vx[shooter] = Math.cos(radians) * (power * SHOT_SPEED);
    vy[shooter] = Math.sin(radians) * (power * SHOT_SPEED);
    const alive = settle(2 ** stones.length - 1, ifMoving(shooter));

    const me = state.myStones[0]?.owner ?? (state.opponentStones[0].owner === "A" ? "B" : "A");
    const placed = stones.map(({ id, owner }, index) => ({ id, owner, x: x[index], y: y[index], alive: true }));
    const left = placed.filter((_, index) => alive & (1 << index));
    const myStones = left.filter((stone) => stone.owner === me);
    const opponentStones = left.filter((stone) => stone.owner !== me);
    const turn = (state.turn ?? 0) + 1;
    return { ...state, turn, myStones, opponentStones, result: resultOf(myStones.length, opponentStones.length, turn) };
  }

  return { simulate };
})();
