import * as v from 'valibot';
import type { Change } from './change.ts';
import type { Loss, LossExtent } from './comparison.ts';
import type { Death, Frame } from './death.ts';
import type { Decision } from './decision.ts';
import type { DefectRecord } from './defect.ts';
import type { Exposure } from './exposure.ts';
import type { Facts, Failure, Signature } from './failure.ts';
import type { Value } from './observation.ts';
import { parseSeedToken } from './seed-token.ts';

/** Where replay files go, unless the user says otherwise. */
export const DEFAULT_STORE = 'replays';

export const MOST_TRIES = 100_000;

const amount = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

/** It failed `failures` times in `cases`. With `tries`, that many runs of its case almost surely show it. */
export const intermittence = v.object({
  failures: amount(Number.MAX_SAFE_INTEGER),
  cases: amount(Number.MAX_SAFE_INTEGER),
  tries: v.optional(amount(MOST_TRIES)),
  /** Each try takes a worker of its own, since the failure comes in some processes and not in others. */
  fresh: v.optional(v.literal(true)),
});

export type Intermittence = v.InferOutput<typeof intermittence>;

export interface Size {
  readonly vertices: number;
  readonly edges: number;
  readonly ranks?: number;
}

/** One case breaking one clause, as plain data. Older reports lack the optional fields. */
export interface FailureRecord
  extends Pick<Failure, keyof Signature | 'basis' | 'promise' | 'expected' | 'observed' | 'shownIn'> {
  readonly property: string;
  /** Where the manual makes a documented promise. It is added when a report is made. */
  readonly section?: string | undefined;
  readonly facts?: Facts;
  /** Where a sanitizer build of the same source stops the case, which may be long before the symptom. */
  readonly badAccess?: Pick<Death, 'sanitizer' | 'frames'> | undefined;
  /** The recent change of the source without which its case passes. */
  readonly change?: Change | undefined;
  readonly size: Size;
  /** The ingredients of the case that a shrink could remove. */
  readonly traits?: readonly string[] | undefined;
  readonly case?: { readonly inputs: object };
}

export const suspectFunction = v.object({
  function: v.string(),
  file: v.string(),
  line: v.number(),
  score: v.number(),
});

/** A function that failing cases run and passing ones do not, with the line of it that tells them apart best. */
export type SuspectFunction = v.InferOutput<typeof suspectFunction>;

/** Whose fault a failure through a binding is. */
export interface Attribution {
  readonly blame: 'library' | 'binding' | 'unknown';
  readonly blameReason: string;
  /** The routines that its case calls. */
  readonly called?: readonly string[] | undefined;
  /** The traits of the graphs that its calls pass, whether or not the failure needs them. */
  readonly passed?: readonly string[] | undefined;
  /** The case in the binding's own language. */
  readonly reproducer?: { readonly language: string; readonly source: string } | undefined;
}

/** One defect, as far as a run can tell. Runs, replays, merges and nights all use it. Targets are named by id. */
export interface Finding extends FailureRecord, Partial<Attribution>, Decision {
  readonly seed: string;
  /** `flaky`: no fresh worker confirmed it, and it has not come often enough to count. */
  readonly status: 'new' | 'known' | 'flaky';
  /** That of its record, or else of its most exposed failure. It is added when a report is made. */
  readonly exposure?: Exposure | undefined;
  readonly targets: readonly string[];
  /** Targets on which the minimal case was run too, and met every clause. */
  readonly holdsOn: readonly string[];
  readonly executions: number;
  /** The number, in the whole search, of the case that led to it. */
  readonly caseNumber?: number | undefined;
  /** The known defects that were in force when it was found, and do not explain it. */
  readonly distinctFrom?: readonly string[] | undefined;
  /** Every smaller graph was tried with the same other inputs, and none fails in this way. */
  readonly smallest: boolean;
  readonly shrunk: boolean;
  /** It recurred in a search, but never as the first case of a worker. */
  readonly needsHistory?: true;
  readonly intermittent?: Intermittence | undefined;
  /** How often an unconfirmed failure was seen. */
  readonly sightings?: number | undefined;
  readonly case: { readonly inputs: object; readonly calls?: readonly object[] };
  /** The case that it was shrunk from. */
  readonly original?: { readonly inputs: object } | undefined;
  /** Where it goes wrong: the place of `badAccess`, or else the innermost frame of the stack in `facts`. */
  readonly site?: Frame | undefined;
  /** For a wrong answer, which has no site. It is a hint: these may only run along with the fault. */
  readonly suspectFunctions?: readonly SuspectFunction[] | undefined;
  readonly vertices: readonly number[];
  readonly outputs: Readonly<Record<string, Value>>;
  readonly messages: readonly string[];
  /** Other failures with the same cause. */
  readonly related: readonly FailureRecord[];
  /** With the symptom `worse`. A replay does not know the `extent`. */
  readonly loss?: Loss | undefined;
  readonly extent?: LossExtent | undefined;
  /** While an accepted finding is grouped: the signatures that its case has gained since, which are not accepted. */
  readonly gained?: readonly string[] | undefined;
  readonly defect?: DefectRecord | undefined;
  readonly file?: string | undefined;
}

/** Its own failure, and then the related ones. */
export function failuresOf(finding: Finding): FailureRecord[] {
  const { property, clause, basis, routine, symptom, promise, expected, observed, shownIn, facts, size, traits } =
    finding;
  const own = { property, clause, basis, routine, symptom, promise, expected, observed, shownIn, facts, size, traits };
  return [
    { ...own, badAccess: finding.badAccess, change: finding.change, case: { inputs: finding.case.inputs } },
    ...finding.related,
  ];
}

/** Whether `replay` may be able to reproduce it. */
export function hasReplay({ status, seed, needsHistory, intermittent, loss }: Finding): boolean {
  if (loss) return loss.runs !== undefined;
  // A flaky failure has no file.
  if (status === 'flaky') return parseSeedToken(seed)?.draw !== undefined;
  return !needsHistory || intermittent?.tries !== undefined;
}

/** Whether it should get a replay file of its own. */
export function isStorable(finding: Finding): boolean {
  return finding.status === 'new' && !finding.defect && hasReplay(finding);
}

/** The file that holds its case, unless that is the record of a known defect. */
export function ownFileOf({ file, defect }: Finding): string | undefined {
  return defect && file?.endsWith(`/known/${defect.name}.json`) ? undefined : file;
}
