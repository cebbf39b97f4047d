import { defineInput, type Input, validator, wholeNumber } from '../input.ts';
import { nudged, withOneToggled } from '../mutation.ts';
import { inTurn, lower } from '../pass.ts';

/**
 * One of a few values, the first being the simplest; list a value twice to draw it more often. With `trait`, any
 * other value is an ingredient that a failure may need.
 */
export function choiceInput<const T extends string | number | boolean | null>(
  choices: readonly T[],
  trait?: (choice: T) => string,
): Input<T> {
  const distinct = [...new Set(choices)];
  return defineInput({
    draw: (dice) => dice.pick(choices),
    passes: [
      function* earlierChoice(choice) {
        for (const earlier of distinct.slice(0, distinct.indexOf(choice))) if (yield earlier) return;
      },
    ],
    complexity: (choice) => [distinct.indexOf(choice)],
    traits: (choice) => (trait && choice !== distinct[0] ? [trait(choice)] : []),
    problem: (value) => (distinct.includes(value as T) ? undefined : `it must be one of ${JSON.stringify(distinct)}`),
    describe: (choice) => [String(choice)],
  });
}

/** A whole number, mostly near `min`, which is the simplest. */
export function numberInput(min: number, max: number): Input<number> {
  return defineInput({
    draw: (dice) => (dice.percent(15) ? dice.landmark(min, max) : min - 1 + dice.spread(1, max - min + 1)),
    mutate: (value, dice) => nudged(dice, value, min, max),
    passes: [(value) => lower(value, min, (lowered) => lowered)],
    complexity: (value) => [value],
    traits: () => [],
    problem: validator(wholeNumber(min, max)),
    describe: (value) => [String(value)],
  });
}

/** Any of these names, in this order. Each that is present is a trait. */
export function subsetInput<const Name extends string>(
  names: readonly Name[],
  trait: (name: Name) => string,
): Input<readonly Name[]> {
  const isSubset = (value: unknown) => Array.isArray(value) && value.every((name) => names.includes(name));
  const without = (name: Name) => (subset: readonly Name[]) => subset.filter((other) => other !== name);
  return defineInput<readonly Name[]>({
    draw(dice) {
      const chance = dice.pick([0, 25, 50]);
      return names.filter(() => dice.percent(chance));
    },
    mutate: (subset, dice) => withOneToggled(dice, subset, names),
    passes: [(subset) => inTurn(subset, subset.map(without))],
    complexity: (subset) => [subset.length],
    traits: (subset) => subset.map(trait),
    problem: (value) => (isSubset(value) ? undefined : `it must be a list from ${JSON.stringify(names)}`),
    describe: (subset) => [subset.join(', ') || 'none'],
  });
}
