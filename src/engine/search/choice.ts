import { childOf } from '../../inputs/arbitrary.ts';
import { givesAny } from '../../inputs/input.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import type { Sides } from '../../model/blocks.ts';
import type { Origin } from '../../model/seed-token.ts';
import { caseDraws, caseNumber, caseSeeds, drawCase, type Source } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import type { Seen } from './harvest.ts';

/** The cases of one wave, where they do not follow from their numbers alone. */
export interface Choice {
  /** The index of its first case. */
  readonly first: number;
  readonly cases: readonly CaseInputs[];
  /** Only if children of `cases` run in their place: the aim of each one's mutations, where it has one. */
  readonly aims?: readonly (Sides | undefined)[];
  /** For each index from the first: a place in `cases`, or the complement of the index of a drawn case. */
  readonly picks: readonly number[];
}

export interface WaveSource extends Source {
  readonly choice?: Choice | undefined;
  /** With it, each batch says what its cases ran beyond this. */
  readonly seen?: Seen | undefined;
}

export type CaseOrigin = Origin & { readonly inputs: CaseInputs };

export function pickAt(choice: Choice | undefined, index: number): number {
  return choice ? choice.picks[index - choice.first]! : ~index;
}

/** The case at each index. The supervisor gets the same as the worker did, so a crash cannot lose it. */
export function caseFinder(property: Property, runSeed: number, source: WaveSource): (index: number) => CaseOrigin {
  const drawOf = caseDraws(property, runSeed, source);
  const seedOf = caseSeeds(property, ~runSeed);
  const { choice } = source;
  const isRegenerable = !givesAny(source);
  return (index) => {
    const pick = pickAt(choice, index);
    const number = caseNumber(index, source);
    if (pick < 0) {
      const draw = drawOf(~pick);
      return { inputs: drawCase(property, draw, source), caseNumber: number, draw: isRegenerable ? draw : undefined };
    }
    const kept = choice!.cases[pick]!;
    return {
      inputs: choice!.aims ? childOf(property.input, kept, source, seedOf(number), choice!.aims[pick]) : kept,
      caseNumber: number,
    };
  };
}
