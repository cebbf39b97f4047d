import { type RunOptions, run } from '../commands/run.ts';
import { checkedNothing, hasNewFinding } from '../model/report.ts';
import { leavesGraphUnchecked } from '../model/verdict.ts';
import { runText } from '../render/text/run.ts';
import { requireWritable } from '../support/write-file.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { type Flags, optionsOf } from './options.ts';
import { Presenter } from './present.ts';

export async function runCommand(flags: Flags<RunOptions>, signal: AbortSignal): Promise<ExitStatus> {
  const shard = flags.shard ? `, shard ${flags.shard.index} of ${flags.shard.count}` : '';
  requireWritable(flags.store, 'folder', '--store');
  const presenter = new Presenter(flags, (seed) => `scotch-check, seed ${seed}${shard}`);
  const report = await presenter.follow(signal, (context) => run(optionsOf(flags), context));
  await presenter.show(report, runText);
  if (report.interrupted) return EXIT.interrupted;
  if (hasNewFinding(report)) return EXIT.found;
  return checkedNothing(report) || leavesGraphUnchecked(report) ? EXIT.unusable : EXIT.clean;
}
