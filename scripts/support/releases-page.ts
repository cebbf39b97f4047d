import type { Report } from '../../src/model/report.ts';
import { type Cell, matrixOf, releasesOf } from '../../src/render/html/matrix.ts';

const WORDS: Record<Cell, string> = {
  new: '**fails**',
  known: '**fails**',
  flaky: 'flaky',
  passes: 'passes',
  explained: 'hidden',
  'not run': 'not run',
};

/** The known defects against the releases of two reports, as a page of the manual. */
export function releasesPage(sequential: Report, parallel: Report): string {
  return `# Defects by release

Each [known defect](defects.md), replayed on each release. \`npm run docs:releases\` runs them and writes this page;
\`npm run docs:releases -- --html FILE\` also writes [the report](reports.md#html) of the first table, with every case drawn.

A cell holds for every width tested, unless it names them. _Passes_ means that the defect's stored cases were run and met
every clause. _Hidden_ means that another failure is in the way. _Not run_ means that the build cannot run the case: it
lacks a routine, a library or the width. A defect that reads stray memory can pass by luck. The worst
come first.

## Scotch

The first release is the default target, a suffixed pair built from the distribution's source. The last two
are the builds inside the wheels of pyscotch (suffixed) and scotchpy64. The others are conda-forge's. So
a defect of one way of building shows only in its own columns.

${tableOf(sequential)}

## PT-Scotch

The first release is Debian's, and the others are conda-forge's, all with Open MPI and without a suffix.

${tableOf(parallel)}
`;
}

function tableOf(report: Report): string {
  const releases = releasesOf(report);
  const targets = releases.flatMap((release) => release.targets);
  const names = new Set([
    ...report.findings.map(({ defect }) => defect?.name),
    ...(report.replayed ?? []).map(({ defect }) => defect),
  ]);
  const rows = matrixOf(report).filter(({ name }) => names.has(name));
  const byRelease = (cells: readonly Cell[]) =>
    releases.map((release) => release.targets.map((one) => [one.width, WORDS[cells[targets.indexOf(one)]!]] as const));
  const text = (widths: readonly (readonly [number, string])[]) =>
    widths.every(([, word]) => word === widths[0]![1])
      ? widths[0]![1]
      : widths.map(([width, word]) => `${width}: ${word}`).join(', ');
  const failing = releases.map(
    (_, at) => rows.filter(({ cells }) => byRelease(cells)[at]!.some(([, word]) => word === WORDS.known)).length,
  );
  const table = [
    ['Defect', ...releases.map(({ name }) => name)],
    ['---', ...releases.map(() => '---')],
    ['_Widths tested_', ...releases.map((release) => release.targets.map(({ width }) => width).join(', '))],
    [`_Failing, of ${rows.length}_`, ...failing],
    ...rows.map(({ name, cells }) => [`\`${name}\``, ...byRelease(cells).map(text)]),
  ];
  return table.map((row) => `| ${row.join(' | ')} |`).join('\n');
}
