import type { Bearing } from '../engine/replay/recheck.ts';
import type { Reach } from '../engine/search/reach.ts';
import type { Size } from '../inputs/input.ts';
import type { Shard } from '../property/cases.ts';
import { parseSeedToken } from '../property/seed-token.ts';
import type { DefectRecord, Intermittence } from '../store/schema.ts';
import type { Attribution, Target } from '../subjects/subject.ts';
import type { Basis, Symptom } from './failure.ts';
import type { Value } from './observation.ts';

export const REPORT_FORMAT = 1;

/** The outcome of a run or a replay, as `--json` writes it. docs/reports.md describes each field. */
export interface Report {
  readonly format: typeof REPORT_FORMAT;
  /** The run's seed, or the seed that was replayed. */
  readonly seed: number | string;
  readonly shard?: Shard | undefined;
  readonly seconds: number;
  readonly interrupted: boolean;
  readonly targets: readonly Target[];
  readonly results: readonly ReportResult[];
  readonly findings: readonly ReportFinding[];
  readonly fixed: readonly ReportFixed[];
  readonly replayed?: readonly ReportReplayed[];
  readonly reach?: Reach;
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

export interface ReportResult {
  readonly property: string;
  readonly target: string;
  readonly status: 'passed' | 'failed' | 'known' | 'skipped';
  readonly reason?: string;
  readonly cases: number;
  readonly executed: number;
  readonly excluded: number;
  readonly seconds: number;
}

export interface ReportSymptom {
  readonly property: string;
  readonly clause: string;
  readonly basis: Basis;
  readonly routine: string;
  readonly symptom: Symptom;
  readonly promise: string;
  readonly expected: string;
  readonly observed: string;
  readonly size: Size;
  /** A related symptom has its own. */
  readonly case?: { readonly inputs: object };
}

export interface ReportFinding extends ReportSymptom, Partial<Attribution> {
  readonly seed: string;
  readonly status: 'new' | 'known' | 'flaky';
  readonly targets: readonly string[];
  readonly holdsOn: readonly string[];
  readonly executions: number;
  readonly caseNumber?: number | undefined;
  readonly distinctFrom?: readonly string[] | undefined;
  readonly smallest: boolean;
  readonly shrunk: boolean;
  readonly needsHistory?: true;
  readonly intermittent?: Intermittence | undefined;
  readonly sightings?: number | undefined;
  readonly case: { readonly inputs: object; readonly calls?: readonly object[] };
  readonly original?: { readonly inputs: object } | undefined;
  readonly description: readonly string[];
  readonly vertices: readonly number[];
  readonly outputs: Readonly<Record<string, Value>>;
  readonly messages: readonly string[];
  readonly related: readonly ReportSymptom[];
  readonly defect?: DefectRecord;
  readonly file?: string;
}

/** A known defect or a stored replay that no longer fails on some targets. */
export interface ReportFixed {
  readonly seed: string;
  readonly property: string;
  readonly defect?: string;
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

/** The file that holds its case, unless that is the record of a known defect. */
export function ownFileOf({ file, defect }: ReportFinding): string | undefined {
  return defect && file?.endsWith(`/known/${defect.name}.json`) ? undefined : file;
}

/** Whether `replay` stands a chance of showing it again. */
export function hasReplay({ status, seed, needsHistory, intermittent }: ReportFinding): boolean {
  // A flaky failure has no file.
  if (status === 'flaky') return parseSeedToken(seed)?.draw !== undefined;
  return !needsHistory || intermittent?.tries !== undefined;
}
