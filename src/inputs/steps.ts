import { defineInput, type Input } from './input.ts';
import { mutated } from './mutation.ts';
import { dropItems, eachItem } from './pass.ts';

/** A program of 1 to `most` steps, each valid wherever it stands. It shrinks by dropping steps, then within each. */
export function stepsInput<Step>(
  step: Input<Step>,
  most: number,
  show: (step: Step) => string,
): Input<readonly Step[]> {
  if (step.decode) throw new TypeError('A step cannot hold an input made by fromArbitrary: use fc.array instead');
  return defineInput<readonly Step[]>({
    draw: (dice, limits) => dice.list(dice.between(1, most), () => step.generate(dice.random, undefined, limits).value),
    mutate(steps, dice, limits) {
      const at = dice.between(0, steps.length);
      if (at < steps.length && dice.percent(50)) return steps.with(at, mutated(step, steps[at]!, dice, limits));
      if (steps.length < most && dice.percent(65)) return steps.toSpliced(at, 0, step.draw(dice, limits));
      return steps.length > 1 ? steps.toSpliced(at, 1) : steps;
    },
    passes: [dropItems, (steps) => eachItem(steps, step.passes)],
    complexity: (steps) => [steps.length, ...steps.flatMap((one) => step.complexity(one))],
    traits: (steps) => [...new Set(steps.flatMap((one) => step.traits(one)))],
    problem(steps) {
      if (!Array.isArray(steps)) return 'it must be a list of steps';
      const at = steps.findIndex((one) => step.problem(one));
      return at < 0 ? undefined : `step ${at + 1}: ${step.problem(steps[at])}`;
    },
    describe: (steps) => (steps.length === 0 ? ['none'] : steps.map((one, at) => `${at + 1}. ${show(one)}`)),
  });
}

/** One of many names. It does not shrink, because trying other names would only find other defects. */
export function nameInput<Name extends string>(names: readonly Name[]): Input<Name> {
  return defineInput({
    draw: (dice) => dice.pick(names),
    passes: [],
    complexity: () => [],
    traits: (name) => [name],
    problem: (value) =>
      names.includes(value as Name) ? undefined : `it must be one of ${[...new Set(names)].join(', ')}`,
    describe: (name) => [name],
  });
}
