import { resolve } from 'node:path';
import type { Context, Start } from '../commands/options.ts';
import { replayContext } from '../commands/replay-context.ts';
import type { Report } from '../model/report.ts';
import type { ReplayContext } from '../render/replay-command.ts';
import { type TextOptions, targetLines } from '../render/text/run.ts';
import suite from '../suite.ts';
import { readableJson } from '../support/json.ts';
import { rethrowShortage } from '../support/machine-error.ts';
import { messageOf, UserError } from '../support/user-error.ts';
import { requireWritable, writeWhole } from '../support/write-file.ts';
import { colorsFor, print } from './print.ts';
import { Progress, withProgress } from './progress.ts';

const FORMATS = ['json', 'junit', 'html'] as const;

/** Where each format of the report goes; `-` is standard output. */
export type ReportFiles = { readonly [Format in (typeof FORMATS)[number]]?: string };

type PresenterOptions = ReportFiles & Pick<ReplayContext, 'store' | 'timeout'>;

/** Shows a command that ends in a report: its title and targets, live progress, the text, and the report files. */
export class Presenter {
  readonly #options: PresenterOptions;
  readonly #title: (seed: Report['seed']) => string;
  readonly #stream: typeof process.stdout | typeof process.stderr;
  readonly #progress = new Progress();

  constructor(options: PresenterOptions, title: (seed: Report['seed']) => string) {
    requireReportsWritable(options);
    this.#options = options;
    this.#title = title;
    // With a report on standard output, the text for people goes to standard error.
    this.#stream = FORMATS.some((format) => options[format] === '-') ? process.stderr : process.stdout;
  }

  follow<T>(signal: AbortSignal, work: (context: Context) => Promise<T>): Promise<T> {
    const colors = colorsFor(this.#stream);
    const onStart = ({ seed, targets, progress }: Start) => {
      this.#progress.stop();
      print(`${[colors.bold(this.#title(seed)), ...targetLines(targets, colors)].join('\n')}\n`, this.#stream);
      this.#progress.search(progress);
    };
    return withProgress(signal, (context) => work({ ...context, onStart }), this.#progress);
  }

  async show<Shown extends Report>(
    report: Shown,
    text: (report: Shown, options: TextOptions) => string,
  ): Promise<void> {
    const stream = this.#stream;
    this.#progress.stop();
    try {
      print(
        text(report, { colors: colorsFor(stream), columns: stream.columns, replay: replayContext(this.#options) }),
        stream,
      );
    } finally {
      await writeReports(this.#options, report);
    }
  }
}

/** To be called before the work starts, so that a mistyped path costs no search. */
function requireReportsWritable(options: ReportFiles): void {
  const taken = new Map<string, string>();
  for (const format of FORMATS) {
    const file = options[format];
    if (!file) continue;
    const place = file === '-' ? 'standard output' : resolve(file);
    if (taken.has(place))
      throw new UserError(`--${taken.get(place)} and --${format} both go to ${place}.`, 'Give each a file of its own.');
    taken.set(place, format);
    if (file !== '-') requireWritable(file, 'file', `--${format}`);
  }
}

/** The JSON goes first, since `merge` can make the other formats from it. */
async function writeReports(options: ReportFiles, report: Report): Promise<void> {
  if (options.json) writeReport(options.json, readableJson(report));
  if (options.junit) writeReport(options.junit, (await import('../render/junit/junit.ts')).junitOf(report));
  if (options.html) writeReport(options.html, (await import('../render/html/page.ts')).htmlOf(report, suite));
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
