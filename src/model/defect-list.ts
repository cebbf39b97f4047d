import type { DefectRecord } from './defect.ts';
import type { Signature } from './failure.ts';
import type { Target } from './target.ts';

export const DEFECT_LIST_FORMAT = 1;

/** What `defects --json` writes. docs/reports.md describes each field. */
export interface DefectList {
  readonly format: typeof DEFECT_LIST_FORMAT;
  /** Empty unless targets were given. */
  readonly targets: readonly Target[];
  /** The worst first. */
  readonly defects: readonly ListedDefect[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

/** A record, with the failure that it stores. */
export interface ListedDefect extends DefectRecord, Signature {
  readonly seed: string;
  readonly property: string;
  /** Its own routine, and those of its related failures. */
  readonly routines: readonly string[];
  /** Whether `patch` has a mend for it. */
  readonly mend: boolean;
  /** Of the targets that were given, those that have it. */
  readonly targets?: readonly string[];
}
