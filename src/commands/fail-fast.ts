import { FAILED_FAST, type OnFinding } from '../engine/settings.ts';
import { hasNewFinding, type Report, type ReportResult } from '../model/report.ts';
import type { Property } from '../property/property.ts';
import type { Context } from './options.ts';

/** Aborts a run of these properties once its first new finding is shrunk. That does not count as an interruption. */
export async function failingFast(
  context: Context,
  properties: readonly Property[],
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
  const results = [...report.results, ...unstarted(report, properties)];
  return { ...report, interrupted: false, failedFast: true, results };
}

/** A target that was still running its stored replays has no results of its own. */
function unstarted({ targets, results }: Report, properties: readonly Property[]): ReportResult[] {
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
