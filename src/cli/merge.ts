import { resolve } from 'node:path';
import { merge } from '../commands/merge.ts';
import { checkedNothing, hasNewFinding } from '../model/report.ts';
import { leavesGraphUnchecked } from '../model/verdict.ts';
import { runText } from '../render/text/run.ts';
import { count } from '../support/words.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import type { Flags } from './options.ts';
import { Presenter } from './present.ts';

export async function mergeCommand(
  files: readonly string[],
  flags: Flags<unknown>,
  signal: AbortSignal,
): Promise<ExitStatus> {
  const distinct = [...new Map(files.map((file) => [resolve(file), file])).values()];
  const presenter = new Presenter(
    flags,
    (seed) => `scotch-check, seed ${seed}, from ${count(distinct.length, 'report')}`,
  );
  const report = await presenter.follow(signal, async (context) => merge(distinct, flags, context));
  await presenter.show(report, runText);
  if (hasNewFinding(report)) return EXIT.found;
  return report.interrupted || checkedNothing(report) || leavesGraphUnchecked(report) ? EXIT.unusable : EXIT.clean;
}
