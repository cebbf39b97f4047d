import type { CaseInputs, Property } from '../property/property.ts';
import type { DefectRecord, Intermittence } from '../store/schema.ts';
import type { Attribution, Target } from '../subjects/subject.ts';
import type { Failure } from './failure.ts';
import type { Observation } from './observation.ts';

/** One case breaking one clause. */
export interface Evidence {
  readonly property: Property;
  readonly inputs: CaseInputs;
  readonly failure: Failure;
  readonly observation: Observation;
}

/** One defect, as far as a run can tell. */
export interface Finding {
  readonly seed: string;
  /** `flaky`: no fresh worker could confirm it, and it has not come often enough to be believed. */
  readonly status: 'new' | 'known' | 'flaky';
  readonly main: Evidence;
  /** Other symptoms of the same cause. */
  readonly related: readonly Evidence[];
  /** The case that `main` was shrunk from. */
  readonly original?: CaseInputs | undefined;
  readonly shrunk: boolean;
  /** It came again and again in a search, but never as the first case of a worker. */
  readonly needsHistory?: true;
  /** For a finding that does not show every time. */
  readonly intermittent?: Intermittence | undefined;
  /** How often a flaky failure was seen. */
  readonly sightings?: number | undefined;
  /** Every smaller graph was tried with the same other inputs, and none fails in this way. */
  readonly smallest?: boolean | undefined;
  readonly targets: readonly Target[];
  /** Targets on which the minimal case was run too, and met every clause. */
  readonly holdsOn?: readonly Target[];
  readonly executions: number;
  /** Of the case that led to it, in the whole search. */
  readonly caseNumber?: number | undefined;
  /** The known defects that were in force when it was found, and do not explain it. */
  readonly distinctFrom: readonly string[];
  readonly attribution?: Attribution;
  readonly defect?: DefectRecord | undefined;
  readonly file?: string | undefined;
}

export function evidenceOf({ main, related }: Finding): Evidence[] {
  return [main, ...related];
}

/** Whether a file of its own could show it again. */
export function isStorable(finding: Pick<Finding, 'status' | 'defect' | 'needsHistory' | 'intermittent'>): boolean {
  const { status, defect, needsHistory, intermittent } = finding;
  return status === 'new' && !defect && (!needsHistory || intermittent?.tries !== undefined);
}
