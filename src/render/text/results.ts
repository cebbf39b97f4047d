import type { ReportResult } from '../../model/report.ts';
import { groupedBy } from '../../support/grouped.ts';
import { count, figure, some } from '../../support/words.ts';
import { countColumns, resultRows, totalOf } from '../result-rows.ts';
import { type Colors, inertLine, padColumns } from '../style.ts';

const MOST_SKIPS_IN_FULL = 8;
const MOST_BY_NAME = 3;
const STATUS_WORDS = { failed: 'failed', known: 'with known defects', passed: 'passed', skipped: 'skipped' };

export function resultTable(byTarget: readonly ReportResult[], colors: Colors): string[] {
  if (byTarget.length === 0) return [];
  const results = withSkipsFolded(resultRows(byTarget, ' '));
  const paint = { passed: colors.green, failed: colors.red, known: colors.yellow, skipped: colors.magenta };
  const columns = countColumns(byTarget);
  const [header, ...rows] = padColumns(
    [
      ['property', 'target', 'status', 'cases run', ...columns],
      ...results.map((result) => [
        result.property,
        result.target,
        result.status,
        ...(['executed', ...columns] as const).map((field) =>
          result.status === 'skipped' ? '' : figure(result[field] ?? 0),
        ),
      ]),
    ],
    [3, 4, 5],
  );
  const lines = rows.map((row, at) => {
    const { status, reason } = results[at]!;
    return `  ${[...row.with(2, paint[status](row[2])), ...(reason ? [inertLine(reason)] : [])].join('  ')}`;
  });
  return [colors.dim(`  ${header!.join('  ')}`), ...lines];
}

/** The table in one line. A property counts under the first of the statuses that it has on any target. */
export function resultTotals(results: readonly ReportResult[]): string[] {
  if (results.length === 0) return [];
  const words = Object.entries(STATUS_WORDS);
  const properties = groupedBy(results, ({ property }) => property).map(
    (alike) => words.find(([status]) => alike.some((result) => result.status === status))![1],
  );
  const statuses = words.flatMap(([, word]) => {
    const amount = properties.filter((one) => one === word).length;
    return amount > 0 ? [`${amount} ${word}`] : [];
  });
  const cases = countColumns(results).map((field) => `${figure(totalOf(results, field))} ${field}`);
  return [
    `${count(properties.length, 'property', 'properties')}: ${statuses.join(', ')}. Cases that met known defects: ${cases.join(', ')}.`,
  ];
}

/** A line for each reason why properties were not checked, or only in part. The commonest skip comes first. */
export function skipLines(results: readonly ReportResult[], colors: Colors): string[] {
  const everyTarget = new Set(results.map(({ target }) => target)).size;
  const isSkip = ([first]: readonly ReportResult[]) => first!.status === 'skipped';
  return groupedBy(
    results.filter(({ reason }) => reason),
    ({ status, reason }) => `${status === 'skipped'} ${reason}`,
  )
    .sort((left, right) => Number(isSkip(right)) - Number(isSkip(left)) || right.length - left.length)
    .map((alike) => {
      const properties = [...new Set(alike.map(({ property }) => property))];
      const targets = [...new Set(alike.map(({ target }) => target))];
      const which =
        properties.length > MOST_BY_NAME ? count(properties.length, 'property', 'properties') : properties.join(', ');
      const where = targets.length < everyTarget ? ` on ${some(targets, MOST_BY_NAME, ', ')}` : '';
      return `${colors.magenta(isSkip(alike) ? 'skipped:' : 'in part:')} ${inertLine(`${which}${where}: ${alike[0]!.reason}`)}`;
    });
}

/** Many properties that are skipped for one reason share a row. */
function withSkipsFolded(results: readonly ReportResult[]): ReportResult[] {
  const groups = groupedBy(results, ({ property, target, status, reason }) =>
    [target, status === 'skipped' ? reason : property + status + reason].join(),
  );
  return groups.flatMap((alike) => {
    if (alike.length <= MOST_SKIPS_IN_FULL) return alike;
    const families = new Set(alike.map(({ property }) => property.split('/')[0]));
    return {
      ...alike[0]!,
      property: `${alike.length} of ${families.size === 1 ? [...families][0] : `${families.size} families`}`,
    };
  });
}
