import { catalogue } from '../../properties/index.ts';
import { type BisectReport, bisect, requireOneFinding } from '../commands/bisect/bisect.ts';
import { withDefaults } from '../engine/settings.ts';
import { inert } from '../render/style.ts';
import { bisectText } from '../render/text/bisection.ts';
import { withSubjects } from '../subjects/open.ts';
import { shortageIn } from '../support/machine-error.ts';
import { UserError } from '../support/user-error.ts';
import { defaultSpec } from '../targets/obtain.ts';
import { parseSpec } from '../targets/spec.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { replayCommand } from './replay.ts';
import { type CommonOptions, present } from './session.ts';

export async function bisectCommand(
  seed: string,
  options: CommonOptions & { readonly asGiven?: boolean },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const { target: targets, timeout, store, asGiven } = options;
  const settings = { ...withDefaults({ properties: catalogue, targets, timeout, signal }), store, asGiven };
  const report = await present(
    options,
    'scotch-check bisect',
    (watcher) => bisect(seed, settings, watcher),
    (done, text) => bisectText(done as BisectReport, text),
  );
  const { row, firstFailing } = (report as BisectReport).bisect;
  if (firstFailing !== null) return EXIT.found;
  return row.some(({ outcome }) => outcome === 'untested') ? EXIT.unusable : EXIT.clean;
}

/** `replay` as a step of `git bisect run`, which takes every status from 1 to 127 but 125 for a bad commit. */
export async function gitBisectStep(seed: string, options: CommonOptions, signal: AbortSignal): Promise<ExitStatus> {
  const say = (text: string) => process.stderr.write(`${inert(text)}\n`);
  let status: ExitStatus = EXIT.abortBisection;
  try {
    requireOneFinding(seed, options.store);
    const specs = options.target ?? [defaultSpec()];
    for (const spec of specs) parseSpec(spec);
    // Only here is a failure the commit's own.
    status = EXIT.skipCommit;
    await withSubjects(specs, { signal, onProgress: say }, async () => undefined);
    status = EXIT.abortBisection;
    const replayed = await replayCommand(seed, options, signal);
    return replayed === EXIT.unusable ? EXIT.skipCommit : replayed;
  } catch (error) {
    if (signal.aborted) throw error;
    const shortage = shortageIn(error);
    say(`error: ${(error instanceof UserError ? error : shortage)?.message ?? (error as Error).stack}`);
    // Every later commit would be skipped as well.
    if (shortage) return EXIT.abortBisection;
    const cannotRun = error instanceof UserError && error.problem.startsWith('The case cannot run on');
    return cannotRun ? EXIT.skipCommit : status;
  }
}
