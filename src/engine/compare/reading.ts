import { isDeepStrictEqual } from 'node:util';
import type { CaseInputs } from '../../inputs/record.ts';
import { outputOfRank, ranksOf } from '../../model/distribution.ts';
import type { Measures } from '../../model/measure.ts';
import { type Observation, outputsOf, type Returned, Withheld } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import type { Workload } from '../../property/workload.ts';
import type { Session } from '../../subjects/common/subject.ts';
import { type Attempt, type Evidence, tryIn } from '../trial.ts';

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
export function reader(prepared: Prepared, other?: Reading) {
  const { workload, inputs, decoded, program } = prepared;
  const { property, judgedBy } = workload;
  const routine = property.blame(property.routine, decoded);
  const processor = other?.observation.kind === 'returned' ? other.observation.usage?.processor : undefined;
  const calls = program
    .slice(0, judgedBy && 1 + program.findIndex((call) => call.routine === routine))
    .map((call) => (call.routine === routine ? { ...call, measured: { processor } } : call));
  const clauses = property.clauses.filter(([name]) => judgedBy?.includes(name) ?? true);
  return async (session: Session, where: Pick<Attempt, 'target' | 'hangSeconds'>): Promise<Reading> => {
    const trial = await tryIn(session, {
      ...where,
      property: { ...property, clauses, program: () => calls },
      inputs: decoded,
    });
    return withMeasures(
      { ...trial, evidence: trial.evidence.map((one) => ({ ...one, property, inputs })) },
      prepared,
      other,
    );
  };
}

function withMeasures(reading: Reading, prepared: Prepared, other: Reading | undefined): Reading {
  const { observation, evidence } = reading;
  if (observation.kind !== 'returned' || observation.failed) return reading;
  if (evidence.some(({ failure }) => prepared.workload.needs.includes(failure.clause))) return reading;
  try {
    const same = other && areIdentical(observation, other.observation) ? other.measures : undefined;
    const { seconds, bytes: memory, wasDelayed } = observation.usage ?? {};
    // While one rank is kept off its processor, the others use theirs to wait.
    const time = wasDelayed && prepared.workload.property.isDistributed ? undefined : seconds;
    return { ...reading, measures: { ...(same ?? qualityOf(observation, prepared)), time, memory } };
  } catch (error) {
    if (!(error instanceof Withheld)) throw error;
    return { observation: { kind: 'unsupported', reason: `the binding gives no ${error.output}` }, evidence };
  }
}

function qualityOf(observation: Returned, { workload, decoded, program }: Prepared): Measures {
  const { output, base = 0, measure } = workload.yardstick(decoded);
  const outputs = outputsOf(observation);
  const pieces = Array.from({ length: ranksOf(program) }, (_, rank) => outputs.array(outputOfRank(rank, output)));
  return measure((pieces.length > 0 ? pieces.flat() : outputs.array(output)).map((cell) => cell - base));
}

export function areIdentical(left: Observation, right: Observation): boolean {
  return left.kind === 'returned' && right.kind === 'returned' && isDeepStrictEqual(left.values, right.values);
}
