import * as v from 'valibot';

/** Worst first. `flaky`: it failed, and no fresh process confirmed that. */
export const VERDICT_STATUSES = ['fails', 'flaky', 'sound', 'not-run'] as const;

const amount = v.pipe(v.number(), v.minValue(0));

const cause = v.object({
  ...v.entriesFromList(['property', 'clause', 'observed'], v.string()),
  /** The other inputs of the case, in words. */
  inputs: v.array(v.string()),
  /** Set if a known defect accounts for it. */
  defect: v.optional(v.object({ name: v.string(), fixedIn: v.optional(v.string()) })),
  /** Otherwise, the seed of its finding. */
  seed: v.optional(v.string()),
});

const verdict = v.object({
  routine: v.string(),
  target: v.string(),
  status: v.picklist(VERDICT_STATUSES),
  /** Why it was not run. */
  reason: v.optional(v.string()),
  causes: v.array(cause),
});

export const graphReport = v.object({
  file: v.string(),
  /** Its size in words. */
  summary: v.string(),
  size: v.object({ vertices: amount, edges: amount }),
  verdicts: v.array(verdict),
});

/** One way in which a routine failed on the user's graph. */
export type Cause = v.InferOutput<typeof cause>;
/** What one routine does with the user's graph on one target. */
export type Verdict = v.InferOutput<typeof verdict>;
/** The verdicts on one file of `--graph`. */
export type GraphReport = v.InferOutput<typeof graphReport>;

/** The part of a report that is about the user's graphs. */
export interface AboutGraphs {
  readonly graphs?: readonly GraphReport[] | undefined;
}

export function routinesThat({ verdicts }: GraphReport, status: Verdict['status']): string[] {
  return [...new Set(verdicts.filter((one) => one.status === status).map(({ routine }) => routine))];
}

export function isUnchecked({ verdicts }: GraphReport): boolean {
  return verdicts.every(({ status }) => status === 'not-run');
}

export function leavesGraphUnchecked({ graphs = [] }: AboutGraphs): boolean {
  return graphs.some(isUnchecked);
}
