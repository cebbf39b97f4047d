import type { Dice } from './dice.ts';

const HEAVY_LOAD = 10_000;

/** Loads of at least 1, all in one style: unit, small, spread over magnitudes, or one that outweighs the rest. */
export function drawLoads(dice: Dice, count: number): number[] {
  switch (dice.pick(['unit', 'small', 'small', 'spread', 'one-heavy'] as const)) {
    case 'unit':
      return dice.list(count, () => 1);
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
