import { catalogue } from '../../properties/index.ts';
import { emit, type Form, reproduce } from '../commands/emit.ts';
import { withDefaults } from '../engine/settings.ts';
import type { ReportFinding } from '../model/report.ts';
import { bugReportOf } from '../render/markdown/bug-report.ts';
import { UserError } from '../support/user-error.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { print } from './print.ts';
import { Progress } from './progress.ts';
import type { CommonOptions } from './session.ts';

export async function emitCommand(
  seed: string,
  options: CommonOptions & { emit: Form | 'md' | 'binding' },
  signal: AbortSignal,
): Promise<ExitStatus> {
  const { target: targets, timeout, store } = options;
  const settings = { ...withDefaults({ properties: catalogue, targets, timeout, signal }), store };
  const progress = new Progress();
  const watcher = { onSetUp: (step: string) => progress.setUp(step) };
  const writing =
    options.emit === 'md' || options.emit === 'binding'
      ? reproduce(seed, settings, watcher).then(({ finding, report }) =>
          options.emit === 'md' ? bugReportOf(finding, report) : bindingSource(finding),
        )
      : emit(seed, options.emit, settings, watcher);
  const text = await writing.finally(() => progress.stop());
  print(text);
  return EXIT.clean;
}

function bindingSource({ reproducer, blame, intermittent }: ReportFinding): string {
  if (intermittent)
    throw new UserError(
      'The failure is intermittent, so a program that runs its case once would pass.',
      'Use --emit json: a replay repeats the case.',
    );
  if (reproducer) return reproducer.source;
  if (blame)
    throw new UserError(
      'This adapter writes no programs.',
      'Give it a "language" (docs/adapters.md), or use --emit c.',
    );
  throw new UserError('--emit binding needs a binding.', 'Add --target binding:NAME.');
}
