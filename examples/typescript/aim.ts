import type { AlkkagiAction, Parameter, Stone } from "./ringside";

export const parameters = {
  power: { value: 1.5, min: 0.6, max: 1.6 },
  cutDegrees: { value: 2, min: 0, max: 6 },
} satisfies Record<string, Parameter>;

enum Cut {
  Left = -1,
  None,
  Right,
}

const distance = (from: Stone, to: Stone): number => Math.hypot(to.x - from.x, to.y - from.y);

/** Three shots at the nearest target: straight, and a little to each side. */
export function shotsAt(stone: Stone, targets: Stone[]): AlkkagiAction[] {
  const target = targets.reduce((best, next) => (distance(stone, next) < distance(stone, best) ? next : best));
  const straight = (Math.atan2(target.y - stone.y, target.x - stone.x) * 180) / Math.PI;
  return [Cut.None, Cut.Left, Cut.Right].map((cut) => ({
    stoneId: stone.id,
    angle: (straight + cut * parameters.cutDegrees.value + 360) % 360,
    power: parameters.power.value,
  }));
}
