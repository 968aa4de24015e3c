// Geometry from billiards: a target leaves along the line between the two centres. To send it
// somewhere, aim at the spot where my stone would touch it from the opposite side.

/** Whether any stone but `ignored` lies in the way from `from` to `to`.
 * @type {(from: any, to: any, stones: any[], ignored: any[], width: number) => boolean} */
function blocked(from, to, stones, ignored, width) {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return stones.some((stone) => {
    const along = ((stone.x - from.x) * dx + (stone.y - from.y) * dy) / (dx * dx + dy * dy);
    if (along <= 0 || ignored.includes(stone)) return false;
    const share = Math.min(along, 1);
    return Math.hypot(from.x + dx * share - stone.x, from.y + dy * share - stone.y) < width;
  });
}

/** How far a point is from being out, going along `heading`.
 * @type {(point: any, heading: number, board: any) => number} */
function wayOut({ x, y }, heading, { width, height, stoneRadius }) {
  const dx = Math.cos(heading);
  const dy = Math.sin(heading);
  return Math.min(((dx > 0 ? width - x : x) + stoneRadius) / Math.abs(dx), ((dy > 0 ? height - y : y) + stoneRadius) / Math.abs(dy));
}

/** The shot that sends `target` off at `cut` radians from the straight line, and what it costs.
 * @type {(state: any, stone: any, target: any, cut: number) => any} */
function plan({ board, physics }, stone, target, cut) {
  const heading = Math.atan2(target.y - stone.y, target.x - stone.x) + cut;
  const touch = 2 * board.stoneRadius;
  const ghost = { x: target.x - touch * Math.cos(heading), y: target.y - touch * Math.sin(heading) };
  const aim = Math.atan2(ghost.y - stone.y, ghost.x - stone.x);
  const passedOn = (Math.cos(heading - aim) * (1 + physics.restitution)) / 2;
  const slideAtContact = (1.1 * wayOut(target, heading, board)) / Math.max(passedOn, 0.01);
  const slide = Math.hypot(ghost.x - stone.x, ghost.y - stone.y) + slideAtContact;
  // My stone glances off at a right angle, and must not follow the target over the edge.
  const glance = slideAtContact * Math.abs(Math.sin(heading - aim));
  const falls = glance > wayOut(ghost, heading - (Math.sign(cut) * Math.PI) / 2, board);
  const power = (slide * (1 - physics.friction)) / physics.shotSpeed;
  const exit = { x: target.x + 150 * Math.cos(heading), y: target.y + 150 * Math.sin(heading) };
  return { stone, target, ghost, exit, aim, cut, power, cost: power + (falls ? 10 : 0) };
}

/** @param {{ state: any }} input */
export function decide({ state }) {
  const plans = state.myStones.flatMap((stone) =>
    state.opponentStones.flatMap((target) => [0, -0.25, 0.25, -0.5, 0.5].map((cut) => plan(state, stone, target, cut))),
  );
  plans.sort((a, b) => a.cost - b.cost);
  const stones = [...state.myStones, ...state.opponentStones];
  const width = 2 * state.board.stoneRadius;
  const isClear = ({ stone, target, ghost, exit }) =>
    !blocked(stone, ghost, stones, [stone, target], width) && !blocked(target, exit, stones, [stone, target], width);
  const { stone, target, aim, cut, power } = plans.find(isClear) ?? plans[0];
  console.log(`${stone.id} cuts ${target.id} by ${Math.round((cut * 180) / Math.PI)}°`);
  return { stoneId: stone.id, angle: ((aim * 180) / Math.PI + 360) % 360, power: Math.min(power, state.legalPowerRange[1]) };
}
