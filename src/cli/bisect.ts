import { type BisectOptions, bisect, requireBisectable } from '../commands/bisect.ts';
import { install } from '../commands/install.ts';
import type { ReplayOptions } from '../commands/options.ts';
import { UnsupportedCase } from '../engine/replay/regenerate.ts';
import { inert } from '../render/style.ts';
import { bisectText } from '../render/text/bisection.ts';
import { shortageIn } from '../support/machine-error.ts';
import { UserError } from '../support/user-error.ts';
import { withSuite } from './common/suite.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { type Flags, optionsOf } from './options.ts';
import { Presenter } from './present.ts';
import { replayCommand } from './replay.ts';

export async function bisectCommand(
  seed: string,
  flags: Flags<BisectOptions>,
  signal: AbortSignal,
): Promise<ExitStatus> {
  const presenter = new Presenter(flags, () => 'scotch-check bisect');
  const report = await presenter.follow(signal, (context) => bisect(seed, optionsOf(flags), context));
  await presenter.show(report, bisectText);
  const { row, firstFailing } = report.bisect;
  if (firstFailing !== null) return EXIT.found;
  return row.some(({ outcome }) => outcome === 'untested') ? EXIT.unusable : EXIT.clean;
}

/** `replay` as a step of `git bisect run`, which takes every status from 1 to 127 but 125 for a bad commit. */
export async function gitBisectStep(
  seed: string,
  flags: Flags<ReplayOptions>,
  signal: AbortSignal,
): Promise<ExitStatus> {
  const say = (text: string) => process.stderr.write(`${inert(text)}\n`);
  let status: ExitStatus = EXIT.abortBisection;
  try {
    await withSuite(flags.properties, (suite) => requireBisectable(seed, optionsOf(flags), { suite }));
    // Only a failure to install is the commit's fault, so only that skips the commit.
    status = EXIT.skipCommit;
    await install(flags.target ?? [], { signal, onProgress: say });
    status = EXIT.abortBisection;
    const replayed = await replayCommand(seed, flags, signal);
    return replayed === EXIT.unusable ? EXIT.skipCommit : replayed;
  } catch (error) {
    if (signal.aborted) throw error;
    const shortage = shortageIn(error);
    say(`error: ${(error instanceof UserError ? error : shortage)?.message ?? (error as Error).stack}`);
    // A shortage on this machine would make every later commit be skipped too, so the bisection stops.
    if (shortage) return EXIT.abortBisection;
    return error instanceof UnsupportedCase ? EXIT.skipCommit : status;
  }
}
