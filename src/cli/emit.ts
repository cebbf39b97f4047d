import { catalogue } from '../../properties/index.ts';
import { emit, type Form, reproduce } from '../emit/emit.ts';
import { bugReportOf } from '../report/markdown.ts';
import { Progress } from '../report/progress.ts';
import { withDefaults } from '../run/settings.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import type { CommonOptions } from './session.ts';

export async function emitCommand(
  seed: string,
  options: CommonOptions & { emit: Form | 'md' },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const { target: targets, timeout, store } = options;
  const settings = { ...withDefaults({ properties: catalogue, targets, timeout, signal }), store };
  const progress = new Progress();
  const watcher = { onSetUp: (step: string) => progress.setUp(step) };
  const writing =
    options.emit === 'md'
      ? reproduce(seed, settings, watcher).then(({ finding, report }) => bugReportOf(finding, report))
      : emit(seed, options.emit, settings, watcher);
  const text = await writing.finally(() => progress.stop());
  process.stdout.write(text);
  return EXIT.clean;
}
