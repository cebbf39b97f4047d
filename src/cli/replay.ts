import { catalogue } from '../../properties/index.ts';
import { replay } from '../replay/replay.ts';
import { checkedNothing, type Report } from '../report/report.ts';
import { inert } from '../report/style.ts';
import { findingParagraph, paragraphs, remarks, type TextOptions } from '../report/terminal.ts';
import { withDefaults } from '../run/settings.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { type CommonOptions, present } from './session.ts';

export async function replayCommand(seed: string, options: CommonOptions, signal: AbortSignal): Promise<ExitStatus> {
  const { target: targets, timeout, store } = options;
  const settings = { ...withDefaults({ properties: catalogue, targets, timeout, signal }), store };
  const report = await present(
    options,
    `scotch-check replay ${inert(seed)}`,
    (watcher) => replay(seed, settings, watcher),
    replayText,
  );
  if (report.interrupted) return EXIT.interrupted;
  if (report.findings.length > 0) return EXIT.found;
  return checkedNothing(report) ? EXIT.unusable : EXIT.clean;
}

function replayText(report: Report, options: TextOptions): string {
  const { colors } = options;
  const failing = new Set(report.findings.flatMap(({ targets }) => targets));
  const ran = report.results.filter(({ executed }) => executed > 0).map(({ target }) => target);
  const passing = [...new Set(ran)].filter((target) => !failing.has(target));
  const verdict = [
    ...(failing.size > 0 ? [`${colors.bold(colors.red('Reproduces'))} on ${[...failing].join(', ')}.`] : []),
    ...(passing.length > 0 ? [`${colors.bold(colors.green('Passes'))} on ${passing.join(', ')}.`] : []),
  ];
  const reasons = new Set(report.results.flatMap(({ reason }) => reason ?? []));
  const unchecked = `Nothing was checked${reasons.size > 0 ? `: ${inert([...reasons].join('; '))}` : ''}.`;
  const findings = report.findings.map((finding) => findingParagraph(finding, report, options));
  return paragraphs([...findings, remarks(report, colors), [verdict.join(' ') || unchecked]]);
}
