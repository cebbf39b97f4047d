import { type Comparison, changeText, type GroupRatio, ratioText } from '../../model/comparison.ts';
import { MEASURES } from '../../model/measure.ts';
import { checkedNothing, type Report } from '../../model/report.ts';
import { groupedBy } from '../../support/grouped.ts';
import { count } from '../../support/words.ts';
import { comparisonSentence, defectText, identicalText, leaningOf } from '../comparison.ts';
import { type Colors, inertLine, padColumns } from '../style.ts';
import { findingParagraph, fixedLine, paragraphs, remarks, type TextOptions } from './parts.ts';

/** The body of a comparison's report. */
export function compareText(report: Report, options: TextOptions): string {
  const { colors } = options;
  const comparison = report.comparisons![0]!;
  const tables = groupedBy(comparison.ratios, ({ property }) => property);
  const changed = (label: string, defects: Comparison['fixes']) =>
    defects.map((one) => `${label} ${colors.bold(one.defect)}  ${defectText(one)}`);
  return paragraphs([
    tables.length > 0 ? [colors.dim('The change from baseline to target, with its 95% interval. Less is better.')] : [],
    ...tables.map((ratios) => tableOf(ratios, comparison, colors)),
    skipLines(report, colors),
    changed(colors.green('FIXES'), comparison.fixes),
    changed(colors.yellow('BRINGS IN'), comparison.bringsIn),
    report.fixed.map((entry) => fixedLine(entry, colors)),
    ...report.findings.map((finding) => findingParagraph(finding, report, options)),
    remarks(report, colors),
    // An interrupted comparison may not have come to the known defects.
    [...(report.interrupted ? [] : [comparisonSentence(comparison)]), verdict(report, colors)],
  ]);
}

/** One routine: a column for each measure, and a row for each family. Where outputs are identical, one line. */
function tableOf(ratios: readonly GroupRatio[], comparison: Comparison, colors: Colors): string[] {
  const { property, routine } = ratios[0]!;
  const instances = comparison.instances.filter((one) => one.property === property);
  const title = `${colors.bold(routine)} ${colors.dim(`(${property})`)}: outputs ${identicalText(instances)}`;
  const paint = (ratio: GroupRatio | undefined, text: string) => {
    const leaning = ratio && leaningOf(ratio, comparison.thresholds);
    return leaning ? { worse: colors.red, better: colors.green }[leaning](text) : text;
  };
  const overall = ratios.filter(({ family }) => family === undefined);
  const costs = overall.filter(({ measure }) => MEASURES[measure].kind !== 'quality');
  const costLine = costs.map((one) => `${MEASURES[one.measure].name} ${paint(one, ratioText(one))}`).join(', ');
  if (instances.every(({ identical }) => identical)) return [title, ...(costLine ? [`  ${costLine}`] : [])];
  const measures = overall.filter((one) => !costs.includes(one)).map(({ measure }) => measure);
  const groups = groupedBy(ratios, ({ family }) => String(family));
  const cells = groups.map((group) => measures.map((measure) => group.find((one) => one.measure === measure)));
  const [header, ...rows] = padColumns(
    [
      ['', 'cases', ...measures.map((measure) => MEASURES[measure].name)],
      ...groups.map(([first], row) => [
        inertLine(first!.family ?? 'all graphs'),
        String(first!.cases),
        // With so few cases an interval is too wide to say anything.
        ...cells[row]!.map((one) => (one ? (one.cases < 3 ? changeText(one.ratio) : ratioText(one)) : '')),
      ]),
    ],
    [1],
  );
  const lines = rows.map((row, at) => row.map((text, column) => paint(cells[at]![column - 2], text)));
  return [title, ...[header!.map(colors.dim), ...lines, [costLine]].map((row) => `  ${row.join('  ')}`.trimEnd())];
}

function skipLines({ results }: Report, colors: Colors): string[] {
  const isIdle = (property: string) => results.every((one) => one.property !== property || one.status === 'skipped');
  const skipped = results.filter(({ property }) => isIdle(property));
  return groupedBy(skipped, ({ reason }) => reason!).map((alike) => {
    const properties = [...new Set(alike.map(({ property }) => property))].join(', ');
    return `${colors.magenta('Not compared:')} ${properties}: ${inertLine(alike[0]!.reason!)}`;
  });
}

function verdict(report: Report, colors: Colors): string {
  const found = report.findings.filter(({ status }) => status === 'new').length;
  const clean = checkedNothing(report) ? colors.red('Nothing was compared') : colors.green('No clear loss');
  const sum = (field: 'executed' | 'excluded') => report.results.reduce((total, result) => total + result[field], 0);
  const excluded = sum('excluded') > 0 ? ` (${sum('excluded')} more were excluded by known defects)` : '';
  const work = `${count(sum('executed'), 'case')} on both builds${excluded} in ${report.seconds.toFixed(1)} s`;
  const outcome = colors.bold(found > 0 ? colors.red(count(found, 'new finding')) : clean);
  return `${report.interrupted ? 'Interrupted. ' : ''}${outcome}. ${work}, seed ${report.seed}.`;
}
