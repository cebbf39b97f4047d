import { resolve } from 'node:path';
import type { Context, Start } from '../commands/options.ts';
import { replayContext } from '../commands/replay-context.ts';
import { signatureOf } from '../model/failure.ts';
import { type Finding, hasReplay } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { localReplayCommand, type ReplayContext } from '../render/replay-command.ts';
import { foundText } from '../render/text/finding.ts';
import { paragraphs, type TextOptions } from '../render/text/parts.ts';
import { fewTargetLines, targetLines } from '../render/text/run.ts';
import { readableJson } from '../support/json.ts';
import { rethrowShortage } from '../support/machine-error.ts';
import { messageOf, UserError } from '../support/user-error.ts';
import { requireWritable, writeWhole } from '../support/write-file.ts';
import { withSuite } from './common/suite.ts';
import { colorsFor, print } from './print.ts';
import { Progress, withProgress } from './progress.ts';

const FORMATS = ['json', 'junit', 'html'] as const;

/** Where each format of the report goes; `-` is standard output. */
export type ReportFiles = { readonly [Format in (typeof FORMATS)[number]]?: string };

type PresenterOptions = ReportFiles &
  Pick<ReplayContext, 'store' | 'timeout' | 'properties'> & {
    /** Only a command that has `--verbose` sets it. */
    readonly verbose?: boolean;
  };

/** Shows a command that ends in a report: its title and targets, live progress, the text, and the report files. */
export class Presenter {
  readonly #options: PresenterOptions;
  readonly #title: (seed: Report['seed']) => string;
  readonly #stream: typeof process.stdout | typeof process.stderr;
  readonly #progress = new Progress();
  readonly #announced = new Set<string>();
  #start: Start | undefined;

  constructor(options: PresenterOptions, title: (seed: Report['seed']) => string) {
    requireReportsWritable(options);
    this.#options = options;
    this.#title = title;
    // With a report on standard output, the text for people goes to standard error.
    this.#stream = FORMATS.some((format) => options[format] === '-') ? process.stderr : process.stdout;
  }

  follow<T>(signal: AbortSignal, work: (context: Context) => Promise<T>): Promise<T> {
    const colors = colorsFor(this.#stream);
    const lines = this.#options.verbose === false ? fewTargetLines : targetLines;
    const onStart = (start: Start) => {
      const { seed, targets, progress } = start;
      this.#start = start;
      this.#progress.stop();
      print(`${[colors.bold(this.#title(seed)), ...lines(targets, colors)].join('\n')}\n`, this.#stream);
      this.#progress.search(progress);
    };
    const onFinding = (finding: Finding) => this.#announce(finding);
    return withProgress(signal, (context) => work({ ...context, onStart, onFinding }), {
      ...this.#options,
      progress: this.#progress,
    });
  }

  /** Many cases may be confirmed before they shrink to one finding, so each kind of failure is told once. */
  #announce(finding: Finding): void {
    const kind = `${finding.property} ${signatureOf(finding)} ${finding.site?.function}`;
    if (finding.status !== 'new' || this.#announced.has(kind)) return;
    this.#announced.add(kind);
    const again = hasReplay(finding)
      ? localReplayCommand(finding, this.#start!, replayContext(this.#options))
      : undefined;
    this.#progress.clear();
    print(paragraphs([foundText(finding, again, colorsFor(this.#stream))]), this.#stream);
  }

  async show<Shown extends Report>(
    report: Shown,
    text: (report: Shown, options: TextOptions) => string,
  ): Promise<void> {
    const stream = this.#stream;
    this.#progress.stop();
    try {
      print(
        text(report, {
          colors: colorsFor(stream),
          columns: stream.columns,
          replay: replayContext(this.#options),
          verbose: this.#options.verbose,
        }),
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
async function writeReports(options: PresenterOptions, report: Report): Promise<void> {
  if (options.json) writeReport(options.json, readableJson(report));
  if (options.junit) writeReport(options.junit, (await import('../render/junit/junit.ts')).junitOf(report));
  if (!options.html) return;
  const { htmlOf } = await import('../render/html/page.ts');
  writeReport(options.html, await withSuite(options.properties, (suite) => htmlOf(report, suite)));
}

export function writeReport(file: string, text: string): void {
  try {
    if (file === '-') print(text);
    else writeWhole(file, text);
  } catch (error) {
    rethrowShortage(error);
    throw new UserError(`Cannot write ${file}: ${messageOf(error)}`, 'Choose a place that you can write to.');
  }
}
