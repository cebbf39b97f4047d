import { omit } from '../../inputs/pass.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import type { Call, Program } from '../../model/program.ts';
import type { RoutineName } from '../../model/routines/index.ts';
import { smallCases } from '../cases.ts';
import type { Property } from '../property.ts';
import { sliceTo, textsOf } from './slice.ts';
import { type Source, sourcesIn } from './sources.ts';

const SAMPLE = { cases: 24, maxVertices: 6 };
/** After so many sample cases in a row that cannot be translated, no more are tried. */
const MOST_MISSES = 3;
const MOST_CONSTANTS = 6;
/** These hold for the whole case, and pass as they are. */
const CARRIED = ['seed', 'threads', 'bindingWays'];

/** How to write one call of a user's case as a case of a built-in property, the `lender`. */
export interface Translation {
  readonly lender: Property;
  readonly routine: RoutineName;
  /** Which of the user's calls of the routine. */
  readonly nth: number;
  readonly sources: Readonly<Record<string, Source>>;
}

/** A case of the lender that hands the routine the same data as the user's does, and the two calls. */
export interface Translated {
  readonly lender: Property;
  readonly inputs: CaseInputs;
  readonly theirs: Call;
  readonly ours: Call;
}

const samples = new WeakMap<Property, CaseInputs[]>();

/** Learns from sample cases, which are the same in every process. */
export function translationsOf(own: Property, lender: Property): Translation[] {
  const found: Translation[] = [];
  let misses = 0;
  for (const stored of sampleOf(own)) {
    const inputs = own.input.decode?.(stored) ?? stored;
    const program = own.program(inputs);
    for (const [nth, at] of placesOf(lender.routine, program).entries()) {
      if (misses >= MOST_MISSES || found.some((one) => one.nth === nth && translate(one, own, inputs))) continue;
      const translation = fitted({ lender, routine: lender.routine, nth, sources: {} }, inputs, sliceTo(program, at));
      misses = translation ? 0 : misses + 1;
      if (translation) found.push(translation);
    }
  }
  return found;
}

/** The lender's inputs by this translation. They may be invalid, or lead to other calls. */
export function guess({ lender, routine, nth, sources }: Translation, own: Property, inputs: CaseInputs): CaseInputs {
  const slice = () => {
    const program = own.program(inputs);
    const at = placesOf(routine, program)[nth];
    return at === undefined ? [] : sliceTo(program, at);
  };
  const theirs: Record<string, unknown> = {};
  for (const name of CARRIED)
    if (inputs[name] !== undefined && (name !== 'threads' || lender.threaded)) theirs[name] = inputs[name];
  for (const name in sources) theirs[name] = sources[name]!(inputs, slice);
  return theirs as CaseInputs;
}

/** Undefined unless the lender's case is valid, and makes the very same calls. */
export function translate(translation: Translation, own: Property, inputs: CaseInputs): Translated | undefined {
  const program = own.program(inputs);
  const at = placesOf(translation.routine, program)[translation.nth];
  if (at === undefined) return undefined;
  const theirs = guess(translation, own, inputs);
  const slice = lendersSlice(translation, theirs);
  const isSame = slice && distance(textsOf(slice), textsOf(sliceTo(program, at))) === 0;
  return isSame ? { lender: translation.lender, inputs: theirs, theirs: slice.at(-1)!, ours: program[at]! } : undefined;
}

/** Starts from the lender's simplest case, and changes one input at a time while that brings the calls closer. */
function fitted(start: Translation, inputs: CaseInputs, slice: readonly Call[]): Translation | undefined {
  const theirSample = sampleOf(start.lender);
  const wanted = textsOf(slice);
  const offered = sourcesIn(inputs, slice).map((source) => ({ source, value: source(inputs, () => slice) }));
  const constant = (value: unknown) => ({ source: () => value, value });
  const distanceOf = (values: CaseInputs) => {
    const theirs = lendersSlice(start, values);
    return theirs ? distance(textsOf(theirs), wanted) : Number.POSITIVE_INFINITY;
  };
  let values = omit(theirSample[0]!, 'threads');
  const sources: Record<string, Source> = {};
  const names = Object.keys(values).filter((name) => !CARRIED.includes(name));
  let least = Number.POSITIVE_INFINITY;
  for (const name of [...names, ...names]) {
    const others = [...new Set(theirSample.map((one) => one[name]).filter(isPlain))].slice(0, MOST_CONSTANTS);
    // What the user's case offers comes first, since a constant may fit this case by chance.
    const choices = [
      ...offered.filter(({ value }) => isAlike(value, values[name])),
      ...[values[name], ...others].map(constant),
    ];
    const distances = choices.map(({ value }) => distanceOf({ ...values, [name]: value }));
    least = Math.min(...distances);
    const { source, value } = choices[distances.indexOf(least)]!;
    values = { ...values, [name]: value };
    sources[name] = source;
  }
  return least === 0 ? { ...start, sources } : undefined;
}

function isAlike(value: unknown, other: unknown): boolean {
  return isPlain(other) ? isPlain(value) : Object.keys(other as object).some((key) => key in Object(value));
}

function lendersSlice({ lender, routine }: Translation, inputs: CaseInputs): Call[] | undefined {
  if (lender.input.problem(inputs)) return undefined;
  const program = lender.program(inputs);
  const [at] = placesOf(routine, program);
  return at === undefined ? undefined : sliceTo(program, at);
}

function placesOf(routine: RoutineName, program: Program): number[] {
  return [...program.keys()].filter((at) => program[at]!.routine === routine);
}

function distance(left: readonly string[], right: readonly string[]): number {
  return left.filter((text) => !right.includes(text)).length + right.filter((text) => !left.includes(text)).length;
}

function isPlain(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

/** The simplest first. */
function sampleOf(property: Property): CaseInputs[] {
  if (!samples.has(property)) {
    const drawn = [...smallCases(property, SAMPLE)];
    samples.set(
      property,
      drawn.sort((left, right) => property.input.traits(left).length - property.input.traits(right).length),
    );
  }
  return samples.get(property)!;
}
