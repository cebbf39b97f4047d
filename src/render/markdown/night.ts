import type { Change, NightReport } from '../../model/night.ts';
import { comparisonLines } from '../comparison.ts';
import { coverageLines } from '../coverage.ts';
import { inertLine, shellWord } from '../style.ts';
import { headline, MOST_UNRUN, whenText } from '../text/night.ts';

/** GitHub drops a step summary of more than 1 MiB. */
const MOST_ROWS = 200;
const LONGEST_TEXT = 600;

export function nightMarkdown(report: NightReport, store: string): string {
  const { nightly, notes, warnings } = report;
  const releases = nightly.releases.map(
    ({ name, status, reason }) => `- **${text(name)}**: ${status}${reason ? `. ${text(reason)}` : ''}`,
  );
  const alarms = (title: string, changes: readonly Change[]) =>
    changes.length > 0 ? [`### ${title}`, table(changes), ...commands(changes, store)] : [];
  const remarks = [...warnings.map((one) => `- **Warning:** ${text(one)}`), ...notes.map((one) => `- ${text(one)}`)];
  const coverage = coverageLines(report, MOST_UNRUN).map(
    (line) => `${line.startsWith(' ') ? '  ' : ''}- ${text(line.trim())}`,
  );
  const blocks = [
    `## scotch-check nightly: ${text(nightly.feed)}`,
    `**${text(headline(report))}**`,
    [...releases, ...comparisonLines(report).map((line) => `- ${text(line)}`)].join('\n'),
    ...(coverage.length > 0 ? ['### Coverage', coverage.join('\n')] : []),
    ...alarms('New', nightly.new),
    ...alarms('Regressed', nightly.regressed),
    ...(nightly.fixed.length > 0 ? ['### Fixed', table(nightly.fixed)] : []),
    ...(nightly.open.length > 0
      ? [`<details><summary>Still open (${nightly.open.length})</summary>`, table(nightly.open), '</details>']
      : []),
    ...(remarks.length > 0 ? ['### Remarks', remarks.slice(0, MOST_ROWS).join('\n')] : []),
  ];
  return `${blocks.join('\n\n')}\n\n`;
}

function table(changes: readonly Change[]): string {
  const rows = changes.slice(0, MOST_ROWS).map((change) => {
    const cells = [change.defect ?? change.seed, change.property, whenText(change), change.summary];
    return `| ${cells.map(text).join(' | ')} |`;
  });
  const more = changes.length > MOST_ROWS ? [`\nThe JSON report has ${changes.length - MOST_ROWS} more.`] : [];
  return ['| Finding | Property | Releases | What happens |', '| --- | --- | --- | --- |', ...rows, ...more].join('\n');
}

/** Indented rather than fenced, so that no text can close the block. */
function commands(changes: readonly Change[], store: string): string[] {
  const stored = changes.filter(({ unstored }) => !unstored);
  if (stored.length === 0) return [];
  const lines = stored.slice(0, MOST_ROWS).map(({ seed, spec }) => {
    const words = ['scotch-check', 'replay', seed, '--target', spec, '--store', store];
    return `    ${words.map(shellWord).join(' ')}`;
  });
  return ['To see each again (add `--emit c` for a C program):', lines.join('\n')];
}

function text(raw: string): string {
  const line = inertLine(raw.replace(/\s*\n\s*/g, ' '));
  const short = line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT)}…` : line;
  return short.replace(/[\\`*_[\]<>|&~$#!@]/g, '\\$&');
}
