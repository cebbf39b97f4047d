import { isDeepStrictEqual } from 'node:util';
import { groupedBy } from '../../src/support/grouped.ts';
import type { Failure, Round } from './workload.ts';

export type Harm =
  | { readonly kind: Failure; readonly family: string }
  | { readonly kind: 'worse'; readonly family: string; readonly measure: string; readonly ratio: number };

export const KINDS = ['crash', 'hang', 'error', 'invalid', 'worse'] as const;

/**
 * After so many rounds, a loss below `harmless` or from `harmful` up settles it. Another random stream alone moves the
 * mean of one round by up to 5%, so a loss near that needs all the rounds.
 */
export const LOOKS = [
  { rounds: 3, harmless: 1.015, harmful: 1.2 },
  { rounds: 8, harmless: 1.03, harmful: 1.1 },
  { rounds: 16, harmless: 1.05, harmful: 1.05 },
];

type Runner = (round: number) => Promise<Round>;

/** What a mutant does to the workload, or undefined if it does no harm. */
export async function harmOf(onMutant: Runner, onOriginal: Runner): Promise<Harm | undefined> {
  const rounds: Round[] = [];
  const original: Round[] = [];
  for (const { rounds: amount, harmless, harmful } of LOOKS) {
    for (let number = rounds.length; number < amount; number++) {
      const round = await onMutant(number);
      const { end: kind, family } = round;
      // A failure that depends on where memory lies may not come again, and nobody could be asked to find it.
      if (kind !== 'done')
        return kind === 'hang' || (await onMutant(number)).end !== 'done' ? { kind, family } : undefined;
      rounds.push(round);
      original.push(await onOriginal(number));
      if (isDeepStrictEqual(rounds, original)) return undefined;
    }
    const loss = worstLoss(rounds, original);
    if (loss.ratio >= harmful) return loss;
    if (loss.ratio < harmless) break;
  }
  return undefined;
}

/** The greatest geometric mean, over the jobs of one family, of one measure's ratio to the original. */
function worstLoss(rounds: readonly Round[], original: readonly Round[]): Harm & { kind: 'worse' } {
  const ratios = rounds.flatMap(({ measures }, round) =>
    measures.map((measure, at) => ({
      ...measure,
      log: Math.log(measure.value / original[round]!.measures[at]!.value),
    })),
  );
  const losses = groupedBy(ratios, ({ family, name }) => `${family} ${name}`).map((group) => {
    const ratio = Math.exp(group.reduce((sum, { log }) => sum + log, 0) / group.length);
    return { kind: 'worse' as const, family: group[0]!.family, measure: group[0]!.name, ratio };
  });
  return losses.sort((left, right) => right.ratio - left.ratio)[0]!;
}
