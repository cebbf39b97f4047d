import { type Violation, showCell, some, type Value } from '../../src/property/index.ts';

/** The first cell outside `min..max`, both included. A cell that was never written is outside. */
export function checkRange(name: string, values: readonly number[], min: number, max: number): Violation | undefined {
  const at = values.findIndex((value) => !(value >= min && value <= max));
  if (at < 0) return undefined;
  return {
    expected: `every cell of ${name} in ${min}..${max}`,
    observed: `${name}[${at}] is ${showCell(values[at])}`,
    vertices: [at],
  };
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
        vertices: [other, at],
      };
    holders[value - base] = at;
  }
  return undefined;
}

export function checkBetween(name: string, value: number, min: number, max: number): Violation | undefined {
  if (value >= min && value <= max) return undefined;
  return { expected: `${name} in ${min}..${max}`, observed: `${name} is ${showCell(value)}` };
}

/** Whether an output is exactly what it should be. */
export function checkEqual(name: string, actual: Value, expected: Value): Violation | undefined {
  if (!Array.isArray(actual) || !Array.isArray(expected)) {
    return actual === expected
      ? undefined
      : { expected: `${name} is ${show(expected)}`, observed: `it is ${show(actual)}` };
  }
  if (actual.length !== expected.length) {
    return { expected: `${name} has ${expected.length} cells`, observed: `it has ${actual.length}` };
  }
  const at = actual.findIndex((value, cell) => value !== expected[cell]);
  return at < 0
    ? undefined
    : { expected: `${name}[${at}] is ${showCell(expected[at])}`, observed: `it is ${showCell(actual[at])}` };
}

function show(value: Value): string {
  if (typeof value === 'number') return showCell(value);
  return Array.isArray(value) ? `[${some(value, 12, ', ')}]` : JSON.stringify(value).slice(0, 200);
}
