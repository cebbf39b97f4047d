import type { Distributed } from '../../properties/distributed/ranks.ts';
import { distributedMappingStrings, distributedOrderingStrings } from '../../properties/distributed/strings.ts';
import { type Trigger, touch, wordsOf } from '../../src/property/index.ts';

/** `uses` says whether the string holds any of some words, such as `dordering n`. */
type Applies<Inputs> = (inputs: Inputs, uses: (...words: string[]) => boolean) => boolean;

export function touchMappingString(applies: Applies<Distributed & { readonly partCount: number }>): Trigger {
  return touch(distributedMappingStrings, (inputs) => applies(inputs, holds(wordsOf(inputs.strategy, 'dmapping'))));
}

export function touchOrderingString(applies: Applies<Distributed>): Trigger {
  return touch(distributedOrderingStrings, (inputs) => applies(inputs, holds(wordsOf(inputs.strategy, 'dordering'))));
}

export function touchParallelString(applies: Applies<Distributed>): Trigger[] {
  return [touchMappingString(applies), touchOrderingString(applies)];
}

/** A multilevel method folds its graph, and with uneven shares a fold may overrun on this many ranks or more. */
export function touchUnevenFolds(fewestRanks: number): Trigger[] {
  return touchParallelString(
    ({ distribution: { ranks, shares } }, uses) =>
      ranks >= fewestRanks && !!shares && uses('dbipartition m', 'dseparation m'),
  );
}

function holds(used: readonly string[]): (...words: string[]) => boolean {
  return (...words) => words.some((word) => used.includes(word));
}
