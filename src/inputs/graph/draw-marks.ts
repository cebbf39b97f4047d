import type { Dice } from '../dice.ts';

export const LARGEST_MARK = 1000;

const LAST_SHORT = 65_535;

/** A number for each vertex, where 0 means "not chosen": none, one, some or all are chosen. */
export function drawMarks(dice: Dice, count: number): number[] {
  const chance = dice.pick([0, 0, 15, 50, 50, 85, 100, 100]);
  const certain = dice.percent(70) ? dice.between(0, Math.max(0, count - 1)) : -1;
  const largest = dice.pick([1, 3, LARGEST_MARK, LARGEST_MARK]);
  return dice.list(count, (at) => (at === certain || dice.percent(chance) ? dice.between(1, largest) : 0));
}

/** Distinct and never huge, since Scotch's readers allocate up to the largest label. */
export function drawLabels(dice: Dice, count: number, base: number): number[] {
  const isPlain = dice.percent(30);
  const first = isPlain ? base : dice.percent(15) ? LAST_SHORT : dice.between(0, 9);
  const stride = isPlain ? 1 : dice.between(1, 4);
  const order = dice.percent(70) ? dice.permutation(count) : dice.list(count, (at) => at);
  return order.map((rank) => first + stride * rank);
}
