import { type EmitFormat, emit } from '../commands/emit.ts';
import type { ReplayOptions } from '../commands/options.ts';
import { replay } from '../commands/replay.ts';
import { checkedNothing } from '../model/report.ts';
import { inert } from '../render/style.ts';
import { replayOutcomeText } from '../render/text/replay.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { type Flags, optionsOf } from './options.ts';
import { Presenter } from './present.ts';
import { print } from './print.ts';
import { withProgress } from './progress.ts';

export async function replayCommand(
  seed: string,
  flags: Flags<ReplayOptions>,
  signal: AbortSignal,
): Promise<ExitStatus> {
  const presenter = new Presenter(flags, () => `scotch-check replay ${inert(seed)}`);
  const report = await presenter.follow(signal, (context) => replay(seed, optionsOf(flags), context));
  await presenter.show(report, replayOutcomeText);
  if (report.interrupted) return EXIT.interrupted;
  if (report.findings.length > 0) return EXIT.found;
  return checkedNothing(report) ? EXIT.unusable : EXIT.clean;
}

export async function emitCommand(
  seed: string,
  flags: Flags<ReplayOptions> & { readonly emit: EmitFormat },
  signal: AbortSignal,
): Promise<ExitStatus> {
  print(await withProgress(signal, (context) => emit(seed, flags.emit, optionsOf(flags), context), flags));
  return EXIT.clean;
}
