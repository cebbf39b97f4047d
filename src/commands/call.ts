import { Rechecker } from '../engine/replay/rechecker.ts';
import { Scheduler } from '../engine/scheduler.ts';
import { tryFresh } from '../engine/trial.ts';
import { readGraphFile } from '../inputs/graph/files/read.ts';
import type { Held } from '../inputs/input.ts';
import { DEFAULT_MAX_VERTICES } from '../inputs/input.ts';
import type { Failure } from '../model/failure.ts';
import type { Measures } from '../model/measure.ts';
import { drawCase } from '../property/cases.ts';
import { findProperty } from '../property/suite.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import { withSubjects } from '../subjects/open.ts';
import { UserError } from '../support/user-error.ts';
import { type Context, settingsOf } from './options.ts';

/** For each: the output that is its result, and the properties that judge it. The second takes odd loads too. */
export const OPERATIONS = {
  partition: { output: 'parts', judges: ['partition/complete', 'partition/corners'] },
  overlap: { output: 'parts', judges: ['partition/overlap', 'partition/overlap-corners'] },
  order: { output: 'permutation', judges: ['ordering/bijective', 'ordering/corners'] },
  color: { output: 'colors', judges: ['coloring/valid', 'coloring/corners'] },
} as const;

export interface CallOptions extends Pick<Held, 'parts' | 'strategy'> {
  readonly operation: keyof typeof OPERATIONS;
  readonly graph: string;
  readonly target?: string | undefined;
  /** Scotch's own. */
  readonly seed?: number | undefined;
}

export interface CheckedCall {
  readonly target: string;
  readonly property: string;
  /** A value for each vertex. Undefined if the call gave none. */
  readonly result: readonly number[] | undefined;
  readonly measures: Measures & { readonly colors?: number };
  readonly failures: readonly (Failure & { readonly defects: readonly string[] })[];
  readonly notes: readonly string[];
}

/** Makes one call on the user's graph, on the widest target of the spec, and judges and measures its result. */
export async function checkedCall(options: CallOptions, context: Context): Promise<CheckedCall> {
  const { suite, timeout } = settingsOf({}, context);
  const { property, inputs, notes } = caseFor(options, context);
  return withSubjects(options.target ? [options.target] : [], context, async ({ subjects }) => {
    const subject = subjects.at(-1)!;
    const at = subject.targets.length - 1;
    const { observation, evidence } = await tryFresh(subject, { property, inputs, target: at, hangSeconds: timeout });
    const target = subject.targets[at]!.id;
    if (observation.kind === 'unsupported')
      throw new UserError(`${target} cannot make this call: ${observation.reason}.`, 'Choose another target.');
    const rechecker = new Rechecker({ suite, subject, scheduler: new Scheduler(1), timeout }, loadKnownDefects(suite));
    const failures = await Promise.all(
      evidence.map(async (one) => ({
        ...one.failure,
        defects: (await rechecker.explainers(one, at)).map(({ name }) => name),
      })),
    );
    const { output, judges } = OPERATIONS[options.operation];
    const values = observation.kind === 'returned' && !observation.failed ? observation.values : {};
    const result = values[output] as readonly number[] | undefined;
    const workload = suite.workloads?.find((one) => one.property.id === judges[0]);
    const isMeasurable = result && !failures.some(({ clause }) => workload?.needs.includes(clause));
    const measures = isMeasurable
      ? (workload?.yardstick(inputs).measure(result) ?? { colors: new Set(result).size })
      : {};
    return { target, property: property.id, result, measures, failures, notes };
  });
}

function caseFor({ operation, graph: file, parts, strategy = 'default', seed = 0 }: CallOptions, { suite }: Context) {
  const { output, judges } = OPERATIONS[operation];
  if ((parts === undefined) === (output === 'parts'))
    throw new UserError(
      `${operation} takes ${parts ? 'no' : 'a'} number of parts.`,
      parts ? 'Leave parts out.' : 'Give parts.',
    );
  const { graph, notes } = readGraphFile(file);
  const properties = judges.map((id) => findProperty(suite, id)!);
  const property = properties.find(({ input }) => !input.refuses?.(graph)) ?? properties[0]!;
  if (strategy !== 'default' && !property.input.stringFamily)
    throw new UserError(`${operation} takes no strategy.`, 'Leave strategy out.');
  const draw = { caseSeed: 0, maxVertices: DEFAULT_MAX_VERTICES };
  const inputs = { ...drawCase(property, draw, { graph, parts, strategy, threads: 1 }), seed };
  const problem = property.input.problem(inputs);
  if (problem) throw new UserError(`That is no valid call: ${problem}.`, 'Change that input.');
  return { property, inputs, notes };
}
