import type { Bisection, BisectReport } from '../../model/bisection.ts';
import { type Colors, inertLine, padColumns } from '../style.ts';
import { paragraphs, remarks, type TextOptions } from './parts.ts';

export function bisectText(report: BisectReport, { colors }: TextOptions): string {
  const [finding] = report.findings;
  const title = `scotch-check bisect ${inertLine(String(report.seed))}`;
  return paragraphs([
    [colors.bold(title), ...(finding ? [`  ${finding.routine}: ${inertLine(finding.promise)}`] : [])],
    rowLines(report.bisect, colors),
    [
      ...remarks(report, colors),
      ...report.bisect.caveats.map((text) => `${colors.yellow('warning:')} ${inertLine(text)}`),
    ],
    answer(report.bisect).map((line) => colors.bold(inertLine(line))),
  ]);
}

function rowLines({ row }: Bisection, colors: Colors): string[] {
  const widths = [...new Set(row.flatMap((step) => step.widths.map(({ width }) => width)))].sort();
  const [header, ...lines] = padColumns([
    ['target', 'version', ...widths.map((width) => `${width}-bit`)],
    ...row.map((step) => [
      inertLine(step.spec),
      step.version ?? '?',
      ...widths.map((width) => {
        const outcomes = step.widths.flatMap((one) => (one.width === width ? [one.outcome] : []));
        return [...new Set(outcomes)].join('/') || '-';
      }),
    ]),
  ]);
  const paint = (cell: string) =>
    cell.includes('fails') ? colors.red : cell.includes('passes') ? colors.green : String;
  const body = lines.map(([spec, version, ...cells], at) => {
    const reasons = new Set([row[at]!, ...row[at]!.widths].flatMap(({ reason }) => reason ?? []));
    const why = inertLine([...reasons].join('; ').replace(/\s*\n\s*/g, ' '));
    return `  ${[spec, version, ...cells.map((cell) => paint(cell)(cell)), why].join('  ')}`.trimEnd();
  });
  return [colors.dim(`  ${header!.join('  ')}`.trimEnd()), ...body];
}

function answer({ row, firstFailing, lastGood, firstFixed }: Bisection): string[] {
  if (row.every(({ outcome }) => outcome === 'untested')) return ['No target could run the case.'];
  if (firstFailing === null) return ['The case fails on none of the targets that ran it.'];
  return [
    `First failing: ${firstFailing} (${lastGood === null ? 'it may be older: none before it passes' : `${lastGood} passes`})`,
    `First fixed:   ${firstFixed ?? 'none of these'}`,
  ];
}
