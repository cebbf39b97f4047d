import type { Dice } from '../dice.ts';

export const HEAVY_LOAD = 10_000;

/** Loads at or just past the limits of 8-bit and 16-bit integers. */
const LIMIT_LOADS = [128, 255, 256, 32_767, 32_768, 65_535, 65_536, 65_536, 100_000];

/** Loads of at least 1, all in one style: unit, equal, small, spread over magnitudes, one heavy, or two at a limit. */
export function drawLoads(dice: Dice, count: number): number[] {
  switch (dice.pick(['unit', 'small', 'small', 'spread', 'one-heavy', 'equal', 'limits'] as const)) {
    case 'unit':
      return dice.list(count, () => 1);
    case 'equal':
      return new Array<number>(count).fill(dice.between(2, 9));
    case 'limits': {
      const chosen = dice.list(2, () => dice.between(0, Math.max(0, count - 1)));
      return dice.list(count, (index) => (chosen.includes(index) ? dice.pick(LIMIT_LOADS) : dice.between(1, 9)));
    }
    case 'small':
      return dice.list(count, () => dice.between(1, 9));
    case 'spread':
      return dice.list(count, () => dice.spread(1, 1000));
    case 'one-heavy': {
      const heavy = dice.between(0, Math.max(0, count - 1));
      return dice.list(count, (index) => (index === heavy ? dice.spread(2, HEAVY_LOAD) : 1));
    }
  }
}

/** Ordinary loads, of which one, some or all are 0. */
export function drawZeroLoads(dice: Dice, count: number): number[] {
  const chance = dice.pick([0, 30, 70, 100]);
  const certain = dice.between(0, Math.max(0, count - 1));
  return drawLoads(dice, count).map((load, at) => (at === certain || dice.percent(chance) ? 0 : load));
}

/** Loads whose sum, taken `copies` times, comes near the limit of 32 or of 64 bits but still fits. */
export function drawHugeLoads(dice: Dice, count: number, copies = 1): number[] {
  // The 64-bit limit keeps a margin for the rounding of doubles.
  const limit = dice.percent(60) ? 2 ** 31 - 1 : 2 ** 63 - 2 ** 40;
  const total = Math.floor((limit * dice.pick([1, 1, 0.75, 0.5, 0.25, 1 / 16])) / copies);
  const shares = drawLoads(dice, count);
  const sum = shares.reduce((all, share) => all + share, 0);
  return shares.map((share) => Math.floor((total - count) * (share / sum) * (1 - 2 ** -50)) + 1);
}
