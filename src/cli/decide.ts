import { accept, pin } from '../commands/decide.ts';
import type { ReplayOptions } from '../commands/options.ts';
import { decisionText } from '../render/text/decision.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { type Flags, optionsOf } from './options.ts';
import { print } from './print.ts';
import { withProgress } from './progress.ts';

/** `accept`, which has a reason, and `pin`. */
export async function decideCommand(
  seed: string,
  { reason, ...flags }: Flags<ReplayOptions> & { readonly reason?: string },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const options = optionsOf(flags);
  const { replay, file, decision, replaced } = await withProgress(
    signal,
    (context) => (reason === undefined ? pin(seed, options, context) : accept(seed, { ...options, reason }, context)),
    flags,
  );
  const { defect, routine, property, clause } = replay.data;
  print(
    decisionText({
      name: defect?.name ?? replay.data.seed,
      failure: defect?.summary ?? `${routine} breaks ${property}: ${clause}.`,
      decision,
      replaced,
      files: defect ? [file] : [file, replay.file],
    }),
  );
  return EXIT.clean;
}
