import { type CompareSettings, Comparing } from '../engine/compare/comparing.ts';
import { readGraphFile } from '../inputs/graph/files/read.ts';
import { DEFAULT_THRESHOLDS, type Thresholds } from '../model/measure.ts';
import type { Report } from '../model/report.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import { isLoss, readWholeStore, unreadableText } from '../store/read.ts';
import { ReplayWriter } from '../store/write.ts';
import { withSubjectsOfEach } from '../subjects/open.ts';
import { withDefaultSignals } from '../support/signals.ts';
import { UserError } from '../support/user-error.ts';
import { parseSpec } from '../targets/spec.ts';
import { type Context, type SearchOptions, settingsOf } from './options.ts';

/** As shares of the baseline's figure. */
export interface LossOptions {
  readonly qualityLoss?: number | undefined;
  readonly timeLoss?: number | undefined;
}

export interface CompareOptions
  extends LossOptions,
    Pick<SearchOptions, 'seed' | 'runs' | 'maxVertices' | 'jobs' | 'timeout' | 'only'> {
  readonly baseline: string;
  readonly target: string;
  readonly store: string;
  readonly graph?: readonly string[] | undefined;
}

/** Runs the same cases on two builds, and reports where the target is worse. If aborted, it reports what it has. */
export async function compare(options: CompareOptions, context: Context): Promise<Report> {
  const { baseline, target, store, seed, runs, maxVertices, jobs, timeout, only } = options;
  const settings = settingsOf({ seed, jobs, timeout, only }, context);
  const measured = (context.suite.workloads ?? []).map(({ property }) => property);
  if (!measured.some((property) => settings.properties.includes(property))) {
    const ids = measured.map(({ id }) => id).join(', ');
    throw new UserError('--only matches no property whose results are measured.', `Those are ${ids}.`);
  }
  for (const spec of [target, baseline]) parseSpec(spec);
  const files = [...new Set(options.graph)].map((name) => ({ name, ...withDefaultSignals(() => readGraphFile(name)) }));
  const own = { runs, maxVertices, store, graphs: files, thresholds: thresholdsOf(options) };
  const report = await compareWith(baseline, target, { ...settings, ...own }, context);
  return {
    ...report,
    notes: [...files.flatMap(({ name, notes }) => notes.map((note) => `${name}: ${note}`)), ...report.notes],
  };
}

export function thresholdsOf({ qualityLoss, timeLoss }: LossOptions): Thresholds {
  return { quality: qualityLoss ?? DEFAULT_THRESHOLDS.quality, time: timeLoss ?? DEFAULT_THRESHOLDS.time };
}

/** A comparison whose options are already resolved. */
export function compareWith(
  baseline: string,
  target: string,
  settings: CompareSettings & { readonly store: string },
  context: Context,
): Promise<Report> {
  const { suite, seed, store } = settings;
  const { replays, unreadable } = readWholeStore(store, suite);
  const writer = new ReplayWriter(store, seed, suite);
  const files = { defects: loadKnownDefects(suite, store), losses: replays.filter(isLoss), writer };
  // The target is opened first, so that its ids are those that a run or a replay gives it.
  return withSubjectsOfEach([target, baseline], context, async ([after, before], notes) => {
    const comparing = new Comparing(before!, after!, settings, files);
    const targets = [...after!, ...before!].flatMap((subject) => subject.targets);
    context.onStart?.({ seed, targets, progress: () => comparing.progress() });
    const report = await comparing.report();
    return {
      ...report,
      notes: [...new Set([...notes, ...report.notes])],
      warnings: [...unreadable.map(unreadableText), ...writer.problems, ...report.warnings],
    };
  });
}
