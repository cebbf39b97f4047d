import { expect, test } from 'vitest';
import { dealChoices, withDice } from '../../../src/engine/compare/cases.ts';
import { confirmLoss } from '../../../src/engine/compare/confirm.ts';
import { ratioOf } from '../../../src/engine/compare/ratios.ts';

const population = { name: 'small', least: 300, most: 2000, cases: 64 };
const CHOICES = { strategy: ['default', 'STRATSPEED'], parts: ['few', 'many'] };
const SEEDS = [...Array(12).keys()];

/** Whether a loss is confirmed, if each cut is `lossOf` times the baseline's, give or take 7%. */
async function isFound(seed: number, lossOf: (chosen) => number): Promise<boolean> {
  let draws = 0;
  const draw = async (_, held, count) =>
    withDice([seed, draws++], (dice) =>
      dealChoices(CHOICES, population, held, count, dice).map((chosen) => {
        const noise = (dice.between(-70, 70) + dice.between(-70, 70) + dice.between(-70, 70)) / 1000;
        return {
          population,
          chosen,
          baseline: { cut: 1000 },
          target: { cut: 1000 * lossOf(chosen) * Math.exp(noise) },
        };
      }),
    );
  const { loss } = await confirmLoss({ draw }, await draw(population, {}, population.cases), ['cut'], 0.05);
  return loss !== undefined;
}

test.for([
  { what: 'noise alone', found: 0, lossOf: () => 1 },
  { what: 'a gain', found: 0, lossOf: () => 0.8 },
  { what: 'a loss of 6% everywhere', found: SEEDS.length, lossOf: () => 1.06 },
  {
    what: 'a loss of 15% in one family',
    found: SEEDS.length,
    lossOf: ({ family }) => (family === '3D grid' ? 1.15 : 1),
  },
])('$what is found in $found seeds', async ({ lossOf, found }) => {
  expect((await Promise.all(SEEDS.map((seed) => isFound(seed, lossOf)))).filter(Boolean).length).toBe(found);
});

test("the interval is Student's, around the geometric mean", () => {
  const { ratio, low, high } = ratioOf([0.1, 0.2, 0.3]);
  const margin = (4.3027 * 0.1) / Math.sqrt(3);
  expect([ratio, low, high].map(Math.log)).toEqual(
    [0.2, 0.2 - margin, 0.2 + margin].map((log) => expect.closeTo(log, 4)),
  );
});
