import type { CaseInputs } from '../inputs/record.ts';
import type { Failure } from '../model/failure.ts';
import type { FailureRecord } from '../model/finding.ts';
import type { Observation } from '../model/observation.ts';
import { programCells } from '../model/program.ts';
import { judge } from '../property/judge.ts';
import type { Property } from '../property/property.ts';
import type { Suite } from '../property/suite.ts';
import { withSymbolsJoined } from '../property/symbols.ts';
import type { Waiver } from '../property/trigger.ts';
import type { Session, Subject } from '../subjects/common/subject.ts';
import type { Scheduler } from './scheduler.ts';

export const DEFAULT_TIMEOUT_SECONDS = 5;

/** The share of the timeout that each stage waits. Confirmation waits longer, so it drops a call that is slow. */
export const TIMEOUT_SHARE = { confirm: 1, search: 1 / 5, shrink: 1 / 60, knownHang: 1 / 100, slowCrash: 12 } as const;

/** The timeout grows by its own length for each this many cells of input. */
const CELLS_PER_TIMEOUT = 20_000;

/** A subject, and what is needed to run a suite's cases on it. */
export interface TestBed {
  readonly suite: Suite;
  readonly subject: Subject;
  readonly scheduler: Scheduler;
  readonly timeout: number;
}

/** One run of a case, and one clause that it broke. */
export interface Evidence {
  readonly property: Property;
  readonly inputs: CaseInputs;
  readonly failure: Failure;
  readonly observation: Observation;
  readonly badAccess?: FailureRecord['badAccess'];
  readonly change?: FailureRecord['change'];
}

/** One case, run once and judged. */
export interface Trial {
  readonly observation: Observation;
  readonly evidence: readonly Evidence[];
}

export interface Attempt {
  readonly property: Property;
  readonly inputs: CaseInputs;
  readonly target: number;
  readonly hangSeconds: number;
}

export async function tryIn(session: Session, { property, inputs, target, hangSeconds }: Attempt): Promise<Trial> {
  const program = property.program(inputs);
  const seconds = hangSeconds * (1 + programCells(program) / CELLS_PER_TIMEOUT);
  return trialOf(property, inputs, await session.execute(program, target, seconds));
}

export async function tryFresh(subject: Subject, attempt: Attempt): Promise<Trial> {
  const session = subject.open();
  try {
    return await tryIn(session, attempt);
  } finally {
    session.close();
  }
}

/** Whether the case takes long enough for a search to have mistaken it for a hang. */
export async function isSlow(subject: Subject, { property, inputs, target, hangSeconds }: Attempt): Promise<boolean> {
  const session = subject.open();
  try {
    return (await session.execute(property.program(inputs), target, hangSeconds)).kind === 'hung';
  } finally {
    session.close();
  }
}

export function trialOf(property: Property, inputs: CaseInputs, observation: Observation): Trial {
  const evidence = judge(property, inputs, observation).map((failure) => ({ property, inputs, failure, observation }));
  return { observation, evidence };
}

export function unexplained(evidence: readonly Evidence[], waiver: Waiver): Evidence[] {
  return withSymbolsJoined(
    evidence.filter(
      ({ inputs, observation, failure }) => waiver.unexplained(inputs, observation, [failure]).length > 0,
    ),
  );
}
