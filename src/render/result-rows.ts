import type { ReportResult } from '../model/report.ts';
import { groupedBy } from '../support/grouped.ts';

/** One row for the targets on which a property had the same result, with their counts added up. */
export function resultRows(results: readonly ReportResult[], separator: string): ReportResult[] {
  const everyTarget = new Set(results.map(({ target }) => target)).size;
  return groupedBy(results, ({ property, status, reason }) => [property, status, reason].join()).map((alike) => ({
    ...alike[0]!,
    target: alike.length === everyTarget && everyTarget > 1 ? 'all' : alike.map(({ target }) => target).join(separator),
    executed: alike.reduce((total, { executed }) => total + executed, 0),
    excluded: alike.reduce((total, { excluded }) => total + excluded, 0),
  }));
}
