import type { Facts } from '../model/failure.ts';
import { type Returned, UNWRITTEN, type Value } from '../model/observation.ts';

/** The first output in which a binding differs from a direct call. Cells that Scotch leaves unwritten are ignored. */
export function differenceFrom(direct: Returned, { values, guessed, incomparable }: Returned): Facts | undefined {
  for (const [output, observed] of Object.entries(values)) {
    const expected = direct.values[output];
    if (
      expected === undefined ||
      incomparable?.includes(output) ||
      guessed?.some(({ name, success }) => output === name && expected !== success)
    )
      continue;
    if (!Array.isArray(expected) || !Array.isArray(observed)) {
      // Fortran's index cannot tell an empty array from an absent one.
      const isEmpty = incomparable && observed === null && Array.isArray(expected) && expected.length === 0;
      if (isEmpty || agree(expected, observed)) continue;
      return { output, expected: shortened(expected), observed: shortened(observed) };
    }
    const index = expected.findIndex((cell, at) => !agree(cell, observed[at]));
    if (index >= 0) return { output, index, expected: expected[index], observed: observed[index] };
  }
  return undefined;
}

function agree(expected: Value, value: Value | undefined): boolean {
  return expected === value || expected === UNWRITTEN || Number.isNaN(expected);
}

/** Cuts a long value, such as a whole file, to keep the report small. */
function shortened(value: Value): Value {
  return typeof value === 'string' || Array.isArray(value) ? value.slice(0, 200) : value;
}
