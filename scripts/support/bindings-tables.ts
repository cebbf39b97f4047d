import type { Report } from '../../src/model/report.ts';

export const BINDINGS = [
  ...['pyscotch', 'scotchpy', 'scotch-rs', 'pymetis'].map((name) => `binding:${name}`),
  ...['pyscotch', 'scotchpy'].map((name) => `mpi:binding:${name}`),
];

const GENERATED = /(?<=<!-- generated -->\n).*(?=<!-- end -->)/s;
const SEVERITY = ['**fails**', '**binding**', 'known', 'passes'];

/** The page, with its table written afresh from one report for each of `BINDINGS`. */
export function withTables(page: string, reports: readonly Report[]): string {
  const ids = [...new Set(reports.flatMap(({ results }) => results.map(({ property }) => property)))];
  const rows = ids
    .map((id) => [`\`${id}\``, ...reports.map((report) => cell(report, id))])
    .filter(([, ...cells]) => cells.some(Boolean));
  const results = table([
    ['Property', ...BINDINGS.map((spec) => spec.replace('binding:', ''))],
    ['_Version_', ...reports.map(({ targets: [target] }) => target!.binding!.version)],
    ['_Scotch_', ...reports.map(({ targets: [target] }) => (target!.binding!.hasLibrary ? target!.version : 'none'))],
    ['_Widths_', ...reports.map(({ targets }) => targets.map(({ width }) => width).join(', '))],
    [`_Checked, of ${ids.length}_`, ...reports.map((_, at) => String(rows.filter((row) => row[at + 1]).length))],
    ...rows,
  ]);
  return page.replace(GENERATED, () => `\n${results}\n\n`);
}

function cell({ results, findings }: Report, id: string): string {
  const isBindings = findings.some(
    ({ defect, property, related }) =>
      defect?.binding && [property, ...related.map((one) => one.property)].includes(id),
  );
  const words: Record<string, string> = {
    failed: '**fails**',
    known: isBindings ? '**binding**' : 'known',
    skipped: '',
    passed: 'passes',
  };
  // A defect may keep every case of its property from running.
  const seen = results
    .filter(({ property }) => property === id)
    .map(({ status, avoided }) => words[status === 'skipped' && avoided ? 'known' : status]);
  return SEVERITY.find((word) => seen.includes(word)) ?? '';
}

function table([head, ...rows]: string[][]): string {
  return [head!, head!.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
