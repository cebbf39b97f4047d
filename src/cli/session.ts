import { resolve } from 'node:path';
import type { Watcher } from '../engine/settings.ts';
import type { Report } from '../model/report.ts';
import { colorsFor } from '../render/style.ts';
import { type TextOptions, targetLines } from '../render/text/run.ts';
import { readableJson } from '../support/json.ts';
import { rethrowShortage } from '../support/machine-error.ts';
import { messageOf, UserError } from '../support/user-error.ts';
import { requireWritable, writeWhole } from '../support/write-file.ts';
import { print } from './print.ts';
import { Progress } from './progress.ts';

const FORMS = ['json', 'junit', 'html'] as const;

/** Where each form of the report goes; `-` is standard output. */
export type ReportOptions = { readonly [Form in (typeof FORMS)[number]]?: string };

/** The options that `run` and `replay` share. */
export interface CommonOptions extends ReportOptions {
  readonly target?: readonly string[];
  readonly store: string;
  readonly timeout?: number;
}

/** Does the work with live progress, prints its report as `text` has it, and writes the report files. */
export async function present(
  options: CommonOptions,
  title: string,
  work: (watcher: Watcher) => Promise<Report>,
  text: (report: Report, options: TextOptions) => string,
): Promise<Report> {
  requireReportsWritable(options);
  const stream = textStream(options);
  const colors = colorsFor(stream);
  const progress = new Progress();
  const report = await work({
    onSetUp: (step) => progress.setUp(step),
    onStart(targets, lanes) {
      progress.stop();
      print(`${[colors.bold(title), ...targetLines(targets, colors)].join('\n')}\n`, stream);
      progress.search(lanes);
    },
  }).finally(() => progress.stop());
  try {
    print(text(report, { colors, columns: stream.columns, replay: options }), stream);
  } finally {
    await writeReports(options, report);
  }
  return report;
}

/** To be called before the work starts, so that a mistyped path costs no search. */
function requireReportsWritable(options: ReportOptions): void {
  const taken = new Map<string, string>();
  for (const form of FORMS) {
    const file = options[form];
    if (!file) continue;
    const place = file === '-' ? 'standard output' : resolve(file);
    if (taken.has(place))
      throw new UserError(`--${taken.get(place)} and --${form} both go to ${place}.`, 'Give each a file of its own.');
    taken.set(place, form);
    if (file !== '-') requireWritable(file, 'file', `--${form}`);
  }
}

/** With a report on standard output, the text for people moves out of its way. */
function textStream(options: ReportOptions): typeof process.stdout | typeof process.stderr {
  return FORMS.some((form) => options[form] === '-') ? process.stderr : process.stdout;
}

/** The JSON goes first, since `merge` can make the other forms from it. */
async function writeReports(options: ReportOptions, report: Report): Promise<void> {
  if (options.json) writeReport(options.json, readableJson(report));
  if (options.junit) writeReport(options.junit, (await import('../render/junit.ts')).junitOf(report));
  if (options.html) writeReport(options.html, (await import('../render/html/page.ts')).htmlOf(report));
}

function writeReport(file: string, text: string): void {
  try {
    if (file === '-') print(text);
    else writeWhole(file, text);
  } catch (error) {
    rethrowShortage(error);
    throw new UserError(`Cannot write ${file}: ${messageOf(error)}`, 'Choose a place that you can write to.');
  }
}
