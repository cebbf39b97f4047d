import type { Value, Violation } from '../../src/property/index.ts';
import { arrayBreaksRule, outOfRange, wrongCell, wrongLength, wrongValue } from './violations.ts';

/** The first cell outside `min..max`, both included. A cell that was never written is outside. */
export function checkRange(name: string, values: readonly number[], min: number, max: number): Violation | undefined {
  const at = values.findIndex((value) => !(value >= min && value <= max));
  if (at < 0) return undefined;
  const facts = { output: name, index: at, min, max, observed: values[at] };
  return { ...arrayBreaksRule(facts, `every cell of ${name} in ${min}..${max}`), vertices: [at] };
}

/** Whether the cells hold each number from `base` on exactly once. */
export function checkPermutation(name: string, values: readonly number[], base: number): Violation | undefined {
  const last = base + values.length - 1;
  const expected = () => `${name} holds each of ${base}..${last} once`;
  const outside = checkRange(name, values, base, last);
  if (outside) return { ...outside, expected: expected() };
  const holders: (number | undefined)[] = new Array(values.length);
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    const other = holders[value - base];
    if (other !== undefined)
      return {
        expected: expected(),
        observed: `${name}[${other}] and ${name}[${at}] are both ${value}`,
        facts: { output: name, index: at, min: base, max: last, observed: value },
        vertices: [other, at],
      };
    holders[value - base] = at;
  }
  return undefined;
}

export function checkBetween(name: string, value: number, min: number, max: number): Violation | undefined {
  if (value >= min && value <= max) return undefined;
  return outOfRange({ output: name, min, max, observed: value });
}

/** Whether an output is exactly what it should be. */
export function checkEqual(name: string, actual: Value, expected: Value): Violation | undefined {
  if (!Array.isArray(actual) || !Array.isArray(expected))
    return actual === expected ? undefined : wrongValue({ output: name, expected, observed: actual });
  if (actual.length !== expected.length)
    return wrongLength({ output: name, expectedLength: expected.length, length: actual.length });
  const index = actual.findIndex((value, cell) => value !== expected[cell]);
  return index < 0 ? undefined : wrongCell({ output: name, index, expected: expected[index], observed: actual[index] });
}
