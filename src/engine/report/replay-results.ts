import { type DefectRecord, defectsText } from '../../model/defect.ts';
import type { ReportResult } from '../../model/report.ts';
import { type Explanation, isKnown, passesByLuck, type Recheck } from '../replay/recheck.ts';
import { explanationText } from './explanation.ts';

/** What a replay did on one target, as a row of a report. */
export function resultOf(check: Recheck): ReportResult {
  const about = [check.replay.data.property, check.target.id] as const;
  if (check.outcome === 'skipped') return { ...singleResult(...about, 'skipped'), executed: 0, reason: check.reason };
  if (passesByLuck(check)) {
    const reason = `the case passed, as that of ${defectsText([check.record!])} can by luck`;
    return { ...singleResult(...about, 'skipped'), reason };
  }
  if (check.outcome === 'explained') return explainedResult(...about, check);
  if (check.outcome === 'passes') return singleResult(...about, 'passed');
  if (check.replay.decision?.accepted) return { ...singleResult(...about, 'known'), reason: 'its failure is accepted' };
  return failingResult(...about, isKnown(check) ? check.replay.data.defect : undefined);
}

export function failingResult(property: string, target: string, defect: DefectRecord | undefined): ReportResult {
  if (!defect) return singleResult(property, target, 'failed');
  return { ...singleResult(property, target, 'known'), reason: `the case fails because of ${defectsText([defect])}` };
}

export function explainedResult(property: string, target: string, explanation: Explanation): ReportResult {
  const { bearing, by } = explanation;
  const status =
    by.length === 0 ? 'failed' : ({ same: 'known', beside: 'passed', hidden: 'skipped' } as const)[bearing];
  return { ...singleResult(property, target, status), reason: `the case ${explanationText(explanation)}` };
}

export function singleResult(property: string, target: string, status: ReportResult['status']): ReportResult {
  return { property, target, status, cases: 1, executed: 1, excluded: 0, avoided: 0, excused: 0, seconds: 0 };
}
