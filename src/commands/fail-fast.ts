import { runsFor } from '../engine/search/budget.ts';
import { FAILED_FAST, type OnFinding, type RunSettings } from '../engine/settings.ts';
import { hasNewFinding, type Report, type ReportResult } from '../model/report.ts';
import type { Context } from './options.ts';

/** Aborts a run once its first new finding is shrunk. That does not count as an interruption. */
export async function failingFast(
  context: Context,
  settings: RunSettings,
  run: (context: Context) => Promise<Report>,
): Promise<Report> {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(context.signal ? [context.signal] : [])]);
  const onFinding: OnFinding = (finding, stage) => {
    context.onFinding?.(finding, stage);
    if (stage === 'shrunk' && finding.status === 'new') stop.abort(FAILED_FAST);
  };
  const report = await run({ ...context, signal, onFinding });
  if (signal.reason !== FAILED_FAST || !hasNewFinding(report)) return report;
  const results = [...report.results.map((one) => unlessCutShort(one, settings)), ...unstarted(report, settings)];
  return { ...report, interrupted: false, failedFast: true, results };
}

/** A few cases prove little, so a property that lacks some has not passed. */
function unlessCutShort(result: ReportResult, settings: RunSettings): ReportResult {
  const property = settings.properties.find(({ id }) => id === result.property)!;
  const isCutShort = result.status === 'passed' && result.cases < runsFor(property, settings);
  return isCutShort ? { ...result, status: 'skipped', reason: FAILED_FAST.message } : result;
}

/** A target that was still running its stored replays has no results of its own. */
function unstarted({ targets, results }: Report, { properties }: RunSettings): ReportResult[] {
  const idle = targets.filter(({ id }) => !results.some(({ target }) => target === id));
  const skip = {
    status: 'skipped',
    reason: FAILED_FAST.message,
    cases: 0,
    executed: 0,
    excluded: 0,
    seconds: 0,
  } as const;
  return properties.flatMap((property) => idle.map(({ id }) => ({ property: property.id, target: id, ...skip })));
}
