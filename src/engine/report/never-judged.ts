import type { ReportResult } from '../../model/report.ts';
import { groupedBy } from '../../support/grouped.ts';

/** A warning for each property that ran with clauses that judged no case. One that is skipped says so already. */
export function neverJudgedWarnings(results: readonly ReportResult[]): string[] {
  const lacking = results.filter(({ status, neverJudged }) => status !== 'skipped' && neverJudged?.length);
  return groupedBy(lacking, ({ property, neverJudged }) => `${property} ${neverJudged}`).map((alike) => {
    const [{ property, neverJudged = [] }] = alike as [ReportResult];
    const targets = alike.map(({ target }) => target).join(', ');
    return `${property} never judged ${neverJudged.join(', ')} on ${targets}: skipped or excused in every case.`;
  });
}
