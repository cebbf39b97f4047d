import { type CompareOptions, compare } from '../commands/compare.ts';
import { checkedNothing, hasNewFinding } from '../model/report.ts';
import { inertLine } from '../render/style.ts';
import { compareText } from '../render/text/comparison.ts';
import { requireWritable } from '../support/write-file.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { Presenter, type ReportFiles } from './present.ts';

export async function compareCommand(flags: CompareOptions & ReportFiles, signal: AbortSignal): Promise<ExitStatus> {
  requireWritable(flags.store, 'folder', '--store');
  const builds = inertLine(`${flags.target} against the baseline ${flags.baseline}`);
  const presenter = new Presenter(flags, (seed) => `scotch-check compare, seed ${seed}: ${builds}`);
  const report = await presenter.follow(signal, (context) => compare(flags, context));
  await presenter.show(report, compareText);
  if (report.interrupted) return EXIT.interrupted;
  if (hasNewFinding(report)) return EXIT.found;
  return checkedNothing(report) ? EXIT.unusable : EXIT.clean;
}
