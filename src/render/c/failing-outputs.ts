import { Outputs, type Value } from '../../model/observation.ts';

type Values = Readonly<Record<string, Value>>;

/** An output, or one cell of it. */
export interface Place {
  readonly output: string;
  readonly cell?: number;
  /** Of a text, the number that is this word. */
  readonly word?: number;
}

/** A condition on outputs. Wherever all those of a failure hold, the clause is broken. */
export type Condition =
  | { readonly kind: 'is'; readonly place: Place; readonly value: Value }
  | { readonly kind: 'outside'; readonly place: Place; readonly min: number; readonly max: number }
  | { readonly kind: 'unlike'; readonly output: string; readonly other: string };

/** The numbers that are tried in a cell, beside the hints. */
const TRIED = { from: -3, to: 70, garbage: 1e6, places: 200 };

/**
 * Learns from a clause why it rejects these outputs. What it never read is left out, and one thing that it read is
 * widened to all the values that it rejects there. So garbage that changes from run to run still counts as the defect.
 * `hints` are numbers that the clause may accept.
 */
export function failingConditions(
  isBroken: (outputs: Outputs) => boolean,
  values: Values,
  hints: readonly number[],
): Condition[] {
  const breaks = (changed: Values) => {
    try {
      return isBroken(new Outputs({ ...values, ...changed }));
    } catch {
      // The clause got past the failure, and then read an output that this run never made.
      return false;
    }
  };
  const places = placesRead(isBroken, values);
  const asObserved = (rest: readonly Place[]): Condition[] =>
    rest.map((place) => ({ kind: 'is', place, value: valueAt(values, place) }));
  const unlike = unlikePair(breaks, values, [...new Set(places.map(({ output }) => output))]);
  if (unlike)
    return [...asObserved(places.filter(({ output }) => output !== unlike.output && output !== unlike.other)), unlike];
  for (const place of places.slice(-TRIED.places).reverse()) {
    const outside = acceptedRange(breaks, values, place, hints);
    if (outside) return [...asObserved(places.filter((other) => other !== place)), outside];
  }
  for (const place of places.flatMap((whole) => wordsOf(values, whole)).slice(0, TRIED.places)) {
    const outside = acceptedRange(breaks, values, place, hints);
    if (outside) return [...asObserved(places.filter(({ output }) => output !== place.output)), outside];
  }
  return asObserved(places);
}

/** In the order of first reading. An array counts as a whole if none of its cells was read. */
function placesRead(read: (outputs: Outputs) => unknown, values: Values): Place[] {
  const places = new Map<string, Place>();
  const note = (place: Place) => places.set(`${place.output} ${place.cell}`, place);
  const watched = (output: string, array: readonly number[]) =>
    new Proxy(array, {
      get(_, key) {
        if (typeof key === 'string' && /^\d+$/.test(key) && Number(key) < array.length)
          note({ output, cell: Number(key) });
        return Reflect.get(array, key);
      },
    });
  const get = (_: Values, output: string) => {
    const value = values[output];
    if (value !== undefined) note({ output });
    return Array.isArray(value) ? watched(output, value) : value;
  };
  read(new Outputs(new Proxy(values, { get })));
  const byCell = new Set([...places.values()].flatMap(({ output, cell }) => (cell === undefined ? [] : [output])));
  return [...places.values()].filter(({ output, cell }) => cell !== undefined || !byCell.has(output));
}

/** Two outputs that the clause wants equal, whatever they hold. */
function unlikePair(
  breaks: (changed: Values) => boolean,
  values: Values,
  names: readonly string[],
): (Condition & { kind: 'unlike' }) | undefined {
  for (const [at, output] of names.entries()) {
    for (const other of names.slice(0, at)) {
      const left = values[output]!;
      const right = values[other]!;
      if (left === null || right === null || typeof left !== typeof right || rankOf(output) !== rankOf(other)) continue;
      const both = (value: Value) => breaks({ [output]: value, [other]: value });
      const moved = shifted(left);
      if (!both(left) && !both(right) && !both(moved) && breaks({ [output]: moved, [other]: left }))
        return { kind: 'unlike', output, other };
    }
  }
  return undefined;
}

function shifted(value: number | string | readonly number[]): Value {
  return typeof value === 'object'
    ? value.map((cell) => cell + 1000)
    : typeof value === 'number'
      ? value + 1000
      : `${value} 1`;
}

function acceptedRange(
  breaks: (changed: Values) => boolean,
  values: Values,
  place: Place,
  hints: readonly number[],
): Condition | undefined {
  const observed = valueAt(values, place);
  if (typeof observed !== 'number' || !Number.isInteger(observed)) return undefined;
  const accepts = (value: number) => !breaks({ [place.output]: withValue(values, place, value) });
  const near = Array.from({ length: TRIED.to - TRIED.from + 1 }, (_, at) => at + TRIED.from);
  const accepted = [...near, ...hints].filter(accepts);
  if (accepted.length === 0) return undefined;
  const min = edgeOf(accepts, Math.min(...accepted), -1);
  const max = edgeOf(accepts, Math.max(...accepted), 1);
  // A clause may accept fractions near a whole number, as when it compares means.
  const isWhole = place.word !== undefined || !accepts(min - 1e-12 * (1 + Math.abs(min)));
  return (isWhole || Math.abs(observed) > TRIED.garbage) && (observed < min || observed > max)
    ? { kind: 'outside', place, min, max }
    : undefined;
}

/** The last accepted number on one side of an accepted one. */
function edgeOf(accepts: (value: number) => boolean, from: number, direction: 1 | -1): number {
  let edge = from;
  for (let step = 2 ** 51; step >= 1; step /= 2) if (accepts(edge + direction * step)) edge += direction * step;
  return edge;
}

function wordsOf(values: Values, { output }: Place): Place[] {
  const text = values[output];
  return typeof text === 'string' ? (text.match(/\S+/g) ?? []).map((_, word) => ({ output, word })) : [];
}

function valueAt(values: Values, { output, cell, word }: Place): Value {
  if (word !== undefined) return Number((values[output] as string).match(/\S+/g)![word]);
  return cell === undefined ? values[output]! : (values[output] as readonly number[])[cell]!;
}

function withValue(values: Values, { output, cell, word }: Place, value: number): Value {
  let at = 0;
  if (word !== undefined)
    return (values[output] as string).replace(/\S+/g, (old) => (at++ === word ? String(value) : old));
  return cell === undefined ? value : (values[output] as readonly number[]).with(cell, value);
}

/** Under MPI an output belongs to one rank, which sees no other's. */
export function rankOf(output: string): string | undefined {
  return /^rank(\d+)\./.exec(output)?.[1];
}
