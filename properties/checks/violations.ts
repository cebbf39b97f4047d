// Violations whose wording several checkers share. Each takes the facts, and writes both sentences from them.
import { showCell, some, type Value, type Violation } from '../../src/property/index.ts';

/** Facts travel with every failure, so they keep only the start of a long array or text. */
const KEPT = { cells: 24, characters: 200 };
const SHOWN_CELLS = 12;

interface Cell {
  readonly output: string;
  readonly index: number;
  readonly observed: number | undefined;
}

interface Range {
  readonly min: number;
  readonly max: number;
}

export function wrongValue(facts: { output: string; expected: Value; observed: Value }): Violation {
  return {
    expected: `${facts.output} is ${show(facts.expected)}`,
    observed: `it is ${show(facts.observed)}`,
    facts: { ...facts, expected: abridged(facts.expected), observed: abridged(facts.observed) },
  };
}

export function wrongLength(facts: { output: string; expectedLength: number; length: number }): Violation {
  return { expected: `${facts.output} has ${facts.expectedLength} cells`, observed: `it has ${facts.length}`, facts };
}

export function wrongCell(facts: Cell & { expected: number }): Violation {
  return cellBreaksRule(facts, `is ${showCell(facts.expected)}`);
}

/** `rule` follows the name of the cell, as in "is -1 or a block". */
export function cellBreaksRule(facts: Cell & Partial<Range>, rule: string): Violation {
  return { expected: `${facts.output}[${facts.index}] ${rule}`, observed: `it is ${showCell(facts.observed)}`, facts };
}

/** `rule` is a whole sentence about the array, and the cell is the first to break it. */
export function arrayBreaksRule(facts: Cell & Partial<Range> & { expected?: Value }, rule: string): Violation {
  return { expected: rule, observed: `${facts.output}[${facts.index}] is ${showCell(facts.observed)}`, facts };
}

export function outOfRange(facts: Range & { output: string; observed: number }): Violation {
  const { output, min, max, observed } = facts;
  return { expected: `${output} in ${min}..${max}`, observed: `${output} is ${showCell(observed)}`, facts };
}

/** `reason` says why the expected status is due. */
export function wrongStatus(
  { expected, observed }: { expected: number; observed: number },
  reason?: string,
): Violation {
  return {
    expected: reason ? `status ${expected}, as ${reason}` : `status ${expected}`,
    observed: `status ${observed}`,
    facts: { output: 'status', expected, observed },
  };
}

/** The status `output` is 0, although the call was given this malformed input. */
export function wronglyAccepted(output: string, input: string): Violation {
  return { expected: `${input} is refused`, observed: 'it is accepted', facts: { output, observed: 0 } };
}

/** All these violations as one, so that a known defect which excuses one of them does not hide the rest. */
export function allOf(violations: readonly (Violation | undefined)[]): Violation | undefined {
  const [first, ...others] = violations.filter((violation) => violation !== undefined);
  return first && { ...first, others };
}

/** As much of a value as facts keep. */
export function abridged(value: Value): Value {
  if (typeof value === 'string') return value.slice(0, KEPT.characters);
  return Array.isArray(value) ? value.slice(0, KEPT.cells) : value;
}

function show(value: Value): string {
  if (typeof value === 'number') return showCell(value);
  return Array.isArray(value) ? `[${some(value, SHOWN_CELLS, ', ')}]` : JSON.stringify(value).slice(0, KEPT.characters);
}
