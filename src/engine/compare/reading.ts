import { isDeepStrictEqual } from 'node:util';
import type { CaseInputs } from '../../inputs/record.ts';
import type { Measures } from '../../model/measure.ts';
import { type Observation, outputsOf, Withheld } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import type { Workload } from '../../property/workload.ts';
import type { Session } from '../../subjects/common/subject.ts';
import { type Evidence, tryIn } from '../trial.ts';

/** A case whose graph is spelt out and whose calls are laid out, once for both builds. */
export interface Prepared {
  readonly workload: Workload;
  readonly inputs: CaseInputs;
  readonly decoded: CaseInputs;
  readonly program: Program;
}

/** What one build did with a case. */
export interface Reading {
  readonly observation: Observation;
  readonly evidence: readonly Evidence[];
  /** Absent if there is no result, or none that is valid enough to measure. */
  readonly measures?: Measures | undefined;
}

export function prepare(workload: Workload, inputs: CaseInputs): Prepared {
  const { property } = workload;
  const decoded = property.input.decode?.(inputs) ?? inputs;
  return { workload, inputs, decoded, program: property.program(decoded) };
}

/**
 * Runs the case, judges it by its property's clauses, and measures the result. With the reading of the other build, it
 * runs on the same processor: one may be twice as slow as another, as when a neighbour is busy.
 */
export async function read(
  session: Pick<Session, 'execute'>,
  { workload, inputs, decoded, program }: Prepared,
  target: number,
  hangSeconds: number,
  other?: Reading,
): Promise<Reading> {
  const { property } = workload;
  const routine = property.blame(property.routine, decoded);
  const measured = {
    processor: other?.observation.kind === 'returned' ? other.observation.usage?.processor : undefined,
  };
  const calls = program.map((call) => (call.routine === routine ? { ...call, measured } : call));
  const attempt = { property: { ...property, program: () => calls }, inputs: decoded, target, hangSeconds };
  const { observation, evidence: found } = await tryIn(session as Session, attempt);
  const evidence = found.map((one) => ({ ...one, property, inputs }));
  if (observation.kind !== 'returned' || observation.failed) return { observation, evidence };
  if (evidence.some(({ failure }) => workload.needs.includes(failure.clause))) return { observation, evidence };
  try {
    const { seconds: time, bytes: memory } = observation.usage ?? {};
    const quality =
      other?.measures && areIdentical(observation, other.observation)
        ? other.measures
        : workload.measure(decoded, outputsOf(observation));
    return { observation, evidence, measures: { ...quality, time, memory } };
  } catch (error) {
    if (!(error instanceof Withheld)) throw error;
    return { observation: { kind: 'unsupported', reason: `the binding gives no ${error.output}` }, evidence };
  }
}

export function areIdentical(left: Observation, right: Observation): boolean {
  return left.kind === 'returned' && right.kind === 'returned' && isDeepStrictEqual(left.values, right.values);
}
