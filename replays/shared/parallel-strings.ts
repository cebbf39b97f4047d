import type { Distributed } from '../../properties/distributed/ranks.ts';
import { distributedMappingStrings, distributedOrderingStrings } from '../../properties/distributed/strings.ts';
import { avoid, type Trigger, wordsOf } from '../../src/property/index.ts';

/** `uses` says whether the string holds any of some words, such as `dordering n`. */
type Applies<Inputs> = (inputs: Inputs, uses: (...words: string[]) => boolean) => boolean;

export function avoidMappingString(applies: Applies<Distributed & { readonly partCount: number }>): Trigger {
  return avoid(distributedMappingStrings, (inputs) => applies(inputs, holds(wordsOf(inputs.strategy, 'dmapping'))));
}

export function avoidOrderingString(applies: Applies<Distributed>): Trigger {
  return avoid(distributedOrderingStrings, (inputs) => applies(inputs, holds(wordsOf(inputs.strategy, 'dordering'))));
}

export function avoidParallelString(applies: Applies<Distributed>): Trigger[] {
  return [avoidMappingString(applies), avoidOrderingString(applies)];
}

/** A multilevel method folds its graph, and with uneven shares a fold may overrun on this many ranks or more. */
export function avoidUnevenFolds(fewestRanks: number): Trigger[] {
  return avoidParallelString(
    ({ distribution: { ranks, shares } }, uses) =>
      ranks >= fewestRanks && !!shares && uses('dbipartition m', 'dseparation m'),
  );
}

function holds(used: readonly string[]): (...words: string[]) => boolean {
  return (...words) => words.some((word) => used.includes(word));
}
