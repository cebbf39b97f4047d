import type { Behaviour } from './behaviour.ts';
import type { Comparison } from './comparison.ts';
import type { Coverage } from './coverage.ts';
import type { Bearing } from './defect.ts';
import type { Finding } from './finding.ts';
import type { Target } from './target.ts';
import type { AboutGraphs } from './verdict.ts';

export const REPORT_FORMAT = 1;

/** The outcome of a run or a replay, as `--json` writes it. docs/reports.md describes each field. */
export interface Report extends AboutGraphs {
  readonly format: typeof REPORT_FORMAT;
  /** The run's seed, or the seed that was replayed. */
  readonly seed: number | string;
  readonly shard?: Shard | undefined;
  readonly seconds: number;
  readonly interrupted: boolean;
  /** `--fail-fast` ended the search at a new finding. */
  readonly failedFast?: true | undefined;
  readonly targets: readonly Target[];
  readonly results: readonly ReportResult[];
  readonly findings: readonly ReportFinding[];
  readonly fixed: readonly ReportFixed[];
  readonly replayed?: readonly ReportReplayed[];
  readonly reach?: Reach;
  /** One for each build that `--guided` steered. */
  readonly coverage?: readonly Coverage[] | undefined;
  /** What a guided shard added to its corpus, for `merge`. */
  readonly corpus?: readonly { readonly property: string; readonly cases: readonly object[] }[] | undefined;
  readonly behaviours?: readonly Behaviour[] | undefined;
  /** One from `compare`, and from `nightly` one for each release that has another before it. */
  readonly comparisons?: readonly Comparison[] | undefined;
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

/** Every `count`th case of a search. `index` runs from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** What the generators reached. It holds counts, so that the reach of shards adds up. */
export interface Reach {
  /** The cases that were looked at. */
  readonly sampled: number;
  /** Of these, how many had each feature, by topic. */
  readonly counts: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

export interface ReportResult {
  readonly property: string;
  readonly target: string;
  readonly status: 'passed' | 'failed' | 'known' | 'skipped';
  readonly reason?: string;
  /** It was skipped because the time ran out before its first case. */
  readonly outOfTime?: true;
  readonly cases: number;
  readonly executed: number;
  readonly excluded: number;
  /** Not run, because of a known defect. Older reports lack this and `excused`. */
  readonly avoided?: number;
  /** Run, with a failure that is a known defect. */
  readonly excused?: number;
  /** The clauses that every case that ran skipped, did not reach, or had excused. Absent if there is none. */
  readonly neverJudged?: readonly string[] | undefined;
  /** The counts of MPI ranks on which its cases ran, in ascending order. */
  readonly ranks?: readonly number[] | undefined;
  readonly seconds: number;
}

/** A finding, with its case in words. */
export interface ReportFinding extends Finding {
  readonly description: readonly string[];
  /** The modules of its run's `--properties`. They are only ever printed: a report loads nothing. */
  readonly propertyFiles?: readonly string[] | undefined;
}

/** A known defect or a stored replay that no longer fails on some targets. */
export interface ReportFixed {
  readonly seed: string;
  readonly property: string;
  readonly defect?: string;
  readonly accepted?: Finding['accepted'];
  readonly targets: readonly string[];
}

/** Where a known defect or a stored replay was tried and gave no finding, and why. */
export interface ReportReplayed extends ReportFixed {
  readonly outcome: 'passes' | 'explained' | 'skipped';
  /** An erratic defect did not show, which proves nothing. */
  readonly byLuck?: true;
  readonly bearing?: Bearing;
  readonly explainedBy?: readonly { readonly name: string; readonly fixedIn?: string | undefined }[];
}

export function hasNewFinding({ findings }: Report): boolean {
  return findings.some(({ status }) => status === 'new');
}

export function checkedNothing({ results }: Report): boolean {
  return results.every(({ executed, status }) => executed === 0 || status === 'skipped');
}

/** The entries of one list in several reports. */
export function fromAll<List extends keyof Report>(reports: readonly Report[], list: List) {
  return reports.flatMap((report): unknown => report[list] ?? []) as Extract<
    Report[List],
    readonly unknown[]
  >[number][];
}
