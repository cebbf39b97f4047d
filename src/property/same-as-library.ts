import { type Returned, showCell, UNWRITTEN, type Value } from '../model/observation.ts';
import type { Violation } from './property.ts';

/** The first output in which a binding differs from a direct call. Cells that Scotch leaves unwritten may hold anything. */
export function differenceFrom(direct: Returned, { values, guessed }: Returned): Violation | undefined {
  for (const [name, value] of Object.entries(values)) {
    const expected = direct.values[name];
    if (expected === undefined || (name === guessed?.name && expected !== guessed.success)) continue;
    if (!Array.isArray(expected) || !Array.isArray(value)) {
      if (!agree(expected, value))
        return { expected: `${name} is ${show(expected)}, as in a direct call`, observed: `it is ${show(value)}` };
      continue;
    }
    const at = expected.findIndex((cell, index) => !agree(cell, value[index]));
    if (at >= 0)
      return {
        expected: `${name}[${at}] is ${expected[at]}, as in a direct call`,
        observed: `it is ${showCell(value[at])}`,
        vertices: [at],
      };
  }
  return undefined;
}

function agree(expected: Value, value: Value | undefined): boolean {
  return expected === value || expected === UNWRITTEN || Number.isNaN(expected);
}

function show(value: Value): string {
  return JSON.stringify(value).slice(0, 200);
}
