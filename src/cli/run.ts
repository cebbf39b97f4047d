import { catalogue } from '../../properties/index.ts';
import { checkedNothing, hasNewFinding } from '../report/report.ts';
import { runText } from '../report/terminal.ts';
import { run } from '../run/run.ts';
import { selectProperties } from '../run/select.ts';
import { withDefaults } from '../run/settings.ts';
import { requireWritable } from '../support/write-file.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { type CommonOptions, present } from './session.ts';

export interface RunOptions extends CommonOptions {
  readonly only?: readonly string[];
  readonly seed?: number;
  readonly runs?: number;
  readonly time?: number;
  readonly maxVertices?: number;
  readonly jobs?: number;
  readonly known: boolean;
}

export async function runCommand(options: RunOptions, signal: AbortSignal): Promise<ExitStatus> {
  const { seed, runs, maxVertices, jobs, timeout, store } = options;
  const properties = selectProperties(catalogue, options.only ?? []);
  requireWritable(store, 'folder', '--store');
  const given = { properties, targets: options.target, seconds: options.time, useKnown: options.known };
  const settings = withDefaults({ ...given, seed, runs, maxVertices, jobs, timeout, store, signal });
  const report = await present(
    options,
    `scotch-check, seed ${settings.seed}`,
    (watcher) => run(settings, watcher),
    runText,
  );
  if (report.interrupted) return EXIT.interrupted;
  if (hasNewFinding(report)) return EXIT.found;
  return checkedNothing(report) ? EXIT.unusable : EXIT.clean;
}
