import type { InputDefinition } from '../../inputs/input.ts';
import { isSimpler } from '../../inputs/order.ts';
import { SIMPLE_SEEDS } from '../../inputs/scalars/seed.ts';
import { withField } from '../../inputs/wrapped-fields.ts';
import { digest } from '../../support/digest.ts';

/** `stop` keeps the current case and ends the shrink. */
export type Verdict = 'fails' | 'passes' | 'stop';

/** How many of Scotch's seeds a smaller case is tried with, once it is clear that the seed matters. */
const SEEDS_PER_CANDIDATE = 6;

/** Runs the input's passes until none can simplify the case further while it still fails. */
export async function shrink<T extends { readonly seed: number }>(
  input: InputDefinition<T>,
  start: T,
  test: (candidate: T) => Promise<Verdict>,
): Promise<T> {
  const verdicts = new Map<string, Verdict>([[digest(start), 'fails']]);
  let current = start;
  let stopped = false;

  const fails = async (candidate: T): Promise<boolean> => {
    if (stopped) return false;
    const key = digest(candidate);
    const verdict = verdicts.get(key) ?? (await test(candidate));
    verdicts.set(key, verdict);
    stopped = verdict === 'stop';
    return verdict === 'fails';
  };

  const keep = async (candidate: T, otherSeeds: readonly number[]): Promise<boolean> => {
    for (const seed of [candidate.seed, ...otherSeeds]) {
      const seeded = withField(candidate, 'seed', seed);
      if (!isSimpler(input.complexity(seeded), input.complexity(current)) || !(await fails(seeded))) continue;
      current = seeded;
      return true;
    }
    return false;
  };

  const runToFixedPoint = async (otherSeeds: readonly number[]): Promise<void> => {
    for (let before: T | undefined; before !== current && !stopped; ) {
      before = current;
      for (const pass of input.passes) {
        const candidates = pass(current);
        for (let step = candidates.next(); !step.done && !stopped; ) {
          step = candidates.next(await keep(step.value, otherSeeds));
        }
      }
    }
  };

  await runToFixedPoint([]);
  // If the failure depends on Scotch's seed, a smaller graph may fail only with another seed. So try several.
  const seeds = SIMPLE_SEEDS.slice(0, SEEDS_PER_CANDIDATE);
  for (const seed of seeds) {
    if (await fails({ ...current, seed })) continue;
    await runToFixedPoint(seeds);
    break;
  }
  return current;
}
