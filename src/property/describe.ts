import { isDeepStrictEqual } from 'node:util';
import { drawOne } from '../inputs/arbitrary.ts';
import { DEFAULT_MAX_VERTICES, type InputDefinition } from '../inputs/input.ts';
import { omit } from '../inputs/pass.ts';
import { type CaseInputs, labelled } from '../inputs/record.ts';
import type { Call, Program } from '../model/program.ts';
import { callLines, receivedText } from '../model/program-text.ts';

/**
 * What to print for an input from which Scotch's arguments are derived. A string names the parameter to print,
 * as `parts` or `graphPartFixed.parts`. `CALLS` lists every call with its data, and null leaves the input out.
 */
export type Shown<Inputs> = string | null | ((inputs: Inputs) => string | undefined);

export const CALLS = 'every call';

interface Describable {
  readonly fields: Readonly<Record<string, InputDefinition<unknown>>>;
  readonly shown: Readonly<Record<string, Shown<CaseInputs>>> | undefined;
  program(inputs: CaseInputs): Program;
}

/** These values mean that an option is not used, so they are not printed unless they have a trait. */
const ABSENT: readonly unknown[] = [false, null, '', 'none', 'null', 'kept'];
const OTHER_VALUES = { draws: 100, tried: 4 };

/** A case for a person: the values that Scotch receives, and no input that the case does not use. */
export function describeCase({ fields, shown, program: programOf }: Describable, inputs: CaseInputs): string[] {
  const program = programOf(inputs);
  const linesOf = (name: string): string[] => {
    const field = fields[name];
    const value = inputs[name];
    const how = shown?.[name];
    if (how === null) return [];
    if (how === CALLS) return callLines(program);
    if (typeof how === 'string') return receivedLines(program, how);
    if (how) return [how(inputs) ?? []].flat();
    // Only a clause may use such a value, so it is shown even if the calls do not depend on it.
    if (field!.decode && !field!.size) return field!.describe(value);
    // A second graph is printed only if some step uses it.
    const isSpare = field!.size !== undefined && name !== Object.keys(fields).find((one) => fields[one]!.size);
    if (!isPlain(value) && !isSpare) return field!.describe(shown ? withoutMarks(value as object) : value);
    const isAbsent = (ABSENT.includes(value) || isDeepStrictEqual(value, [])) && field!.traits(value).length === 0;
    const matters = () =>
      otherValues(field!, value).some((other) => !isDeepStrictEqual(programOf({ ...inputs, [name]: other }), program));
    return !isAbsent && matters() ? field!.describe(value) : [];
  };
  const { seed: _last, ...others } = fields;
  const labels = new Set([...Object.keys(others), ...Object.keys(shown ?? {}), 'seed']);
  return [...labels].flatMap((name) => labelled(name, linesOf(name)));
}

function receivedLines(program: Program, place: string): string[] {
  const [parameter, routine] = place.split('.').reverse() as [string, string?];
  const textOf = (call: Call) => (routine && call.routine !== routine ? undefined : receivedText(call, parameter));
  const receiving = program.filter((call) => textOf(call) !== undefined);
  const ranks = [...new Set(receiving.map(({ rank }) => rank))];
  return ranks.map((rank) => {
    const text = textOf(receiving.find((call) => call.rank === rank)!)!;
    return rank === undefined ? text : `rank ${rank}: ${text}`;
  });
}

function otherValues(field: InputDefinition<unknown>, value: unknown): unknown[] {
  const others = new Map<string, unknown>();
  for (let seed = 0; seed < OTHER_VALUES.draws && others.size < OTHER_VALUES.tried; seed++) {
    const other = drawOne(field, { maxVertices: DEFAULT_MAX_VERTICES }, seed);
    if (!isDeepStrictEqual(other, value)) others.set(JSON.stringify(other), other);
  }
  return [...others.values()];
}

function isPlain(value: unknown): boolean {
  return [value].flat().every((cell) => cell === null || typeof cell !== 'object');
}

/** Marks are numbers from which a property works out its arguments. Scotch never sees them. */
function withoutMarks(value: object): object {
  return 'marks' in value ? omit(value, 'marks') : value;
}
