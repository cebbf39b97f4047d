import type { Report } from '../../src/model/report.ts';
import { reproductionOf } from './reproductions.ts';

export const BINDINGS = ['pyscotch', 'scotchpy', 'scotch-rs', 'pymetis'];

const GENERATED = /(?<=<!-- generated -->\n).*(?=<!-- end -->)/s;
const SEVERITY = ['**fails**', '**binding**', 'known', 'passes'];

/** The page, with its tables written afresh from one report for each binding. */
export function withTables(page: string, reports: readonly Report[]): string {
  const ids = [...new Set(reports.flatMap(({ results }) => results.map(({ property }) => property)))];
  const rows = ids
    .map((id) => [`\`${id}\``, ...reports.map((report) => cell(report, id))])
    .filter(([, ...cells]) => cells.some(Boolean));
  const results = table([
    ['Property', ...reports.map(({ targets: [target] }) => `${target!.binding!.name} ${target!.binding!.version}`)],
    ['_Scotch_', ...reports.map(({ targets: [target] }) => (target!.binding!.hasLibrary ? target!.version : 'none'))],
    ['_Widths_', ...reports.map(({ targets }) => targets.map(({ width }) => width).join(', '))],
    [`_Checked, of ${ids.length}_`, ...reports.map((_, at) => String(rows.filter((row) => row[at + 1]).length))],
    ...rows,
  ]);
  const defects = reports.flatMap(({ findings }) =>
    findings.flatMap(({ defect }) => (defect?.binding ? [defect] : [])),
  );
  const faults = table([
    ['Defect and reproduction', 'What goes wrong'],
    ...defects.map((defect) => [
      `[\`${defect.name}\`](../native/reproductions/${reproductionOf(defect)})`,
      defect.summary,
    ]),
  ]);
  return page.replace(GENERATED, () => `\n${faults}\n\n${results}\n\n`);
}

function cell({ results, findings }: Report, id: string): string {
  const isBindings = findings.some(
    ({ defect, property, related }) =>
      defect?.binding && [property, ...related.map((one) => one.property)].includes(id),
  );
  const words: Record<string, string> = {
    failed: '**fails**',
    known: isBindings ? '**binding**' : 'known',
    // A defect may keep every case of its property from running.
    skipped: isBindings ? '**binding**' : '',
    passed: 'passes',
  };
  const seen = results.filter(({ property }) => property === id).map(({ status }) => words[status]);
  return SEVERITY.find((word) => seen.includes(word)) ?? '';
}

function table([head, ...rows]: string[][]): string {
  return [head!, head!.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
