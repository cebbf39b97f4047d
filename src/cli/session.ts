import { Progress } from '../report/progress.ts';
import type { Report } from '../report/report.ts';
import { colorsFor } from '../report/style.ts';
import { type TextOptions, targetLines } from '../report/terminal.ts';
import type { Watcher } from '../run/settings.ts';
import { readableJson } from '../support/json.ts';
import { messageOf, UserError } from '../support/user-error.ts';
import { requireWritable, writeWhole } from '../support/write-file.ts';

/** The options that `run` and `replay` share. */
export interface CommonOptions {
  readonly target?: readonly string[];
  readonly store: string;
  readonly json?: string;
  readonly timeout?: number;
}

/** Does the work with live progress, prints its report as `text` has it, and writes the report files. */
export async function present(
  options: CommonOptions,
  title: string,
  work: (watcher: Watcher) => Promise<Report>,
  text: (report: Report, options: TextOptions) => string,
): Promise<Report> {
  // With the JSON on standard output, the text for people moves out of its way.
  const stream = options.json === '-' ? process.stderr : process.stdout;
  if (options.json && options.json !== '-') requireWritable(options.json, 'file', '--json');
  const colors = colorsFor(stream);
  const progress = new Progress();
  const report = await work({
    onSetUp: (step) => progress.setUp(step),
    onStart(targets, lanes) {
      progress.stop();
      stream.write(`${[colors.bold(title), ...targetLines(targets, colors)].join('\n')}\n`);
      progress.search(lanes);
    },
  }).finally(() => progress.stop());
  stream.write(text(report, { colors, columns: stream.columns, replay: options }));
  if (options.json === '-') process.stdout.write(readableJson(report));
  else if (options.json) writeReport(options.json, readableJson(report));
  return report;
}

function writeReport(file: string, text: string): void {
  try {
    writeWhole(file, text);
  } catch (error) {
    throw new UserError(`Cannot write ${file}: ${messageOf(error)}`, 'Choose a place that you can write to.');
  }
}
