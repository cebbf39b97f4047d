import type { ReportResult } from '../model/report.ts';
import { groupedBy } from '../support/grouped.ts';

const COUNTS = ['executed', 'excluded', 'avoided', 'excused'] as const;

type Count = (typeof COUNTS)[number];

/** One row for the targets on which a property had the same result, with their counts added up. */
export function resultRows(results: readonly ReportResult[], separator: string): ReportResult[] {
  const everyTarget = new Set(results.map(({ target }) => target)).size;
  return groupedBy(results, ({ property, status, reason }) => [property, status, reason].join()).map((alike) => ({
    ...alike[0]!,
    target: alike.length === everyTarget && everyTarget > 1 ? 'all' : alike.map(({ target }) => target).join(separator),
    ...Object.fromEntries(COUNTS.map((field) => [field, totalOf(alike, field)])),
  }));
}

export function totalOf(results: readonly ReportResult[], field: Count): number {
  return results.reduce((total, result) => total + (result[field] ?? 0), 0);
}

/** How the cases that met known defects are shown. Older reports do not count the two kinds apart. */
export function countColumns(results: readonly ReportResult[]): Count[] {
  return results.every(({ avoided, excluded }) => avoided !== undefined || excluded === 0)
    ? ['avoided', 'excused']
    : ['excluded'];
}
