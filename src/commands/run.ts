import { resolve } from 'node:path';
import { behavioursIn } from '../engine/behaviour/measure.ts';
import { unlessAborted } from '../engine/run/causes.ts';
import { isOwnCall, Run } from '../engine/run/run.ts';
import type { RunSettings } from '../engine/settings.ts';
import type { Held } from '../inputs/input.ts';
import { readOwnGraph } from '../inputs/own/own-graph.ts';
import type { Report } from '../model/report.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import { readStore, type Store, unreadableText } from '../store/read.ts';
import { ReplayWriter } from '../store/write.ts';
import { withSubjects } from '../subjects/open.ts';
import { requireMemoryForGraph } from '../support/require-memory.ts';
import { withDefaultSignals } from '../support/signals.ts';
import { UserError } from '../support/user-error.ts';
import { count, figure } from '../support/words.ts';
import { defaultSpec } from '../targets/obtain.ts';
import { parseSpec } from '../targets/spec.ts';
import { sourceSpecOf } from '../targets/spec-source.ts';
import { failingFast } from './fail-fast.ts';
import { type Context, type SearchOptions, settingsOf } from './options.ts';

const USUAL_DEGREE = 10;
const LONGEST_STRATEGY = 100_000;
const EMPTY_STORE: Store = { replays: [], unreadable: [] };

export interface RunOptions extends SearchOptions, Held {
  /** Graph or mesh files, to use in place of generated ones. */
  readonly graph?: string | readonly string[] | undefined;
  readonly exhaustive?: boolean | undefined;
  readonly failFast?: boolean | undefined;
  readonly guided?: boolean | undefined;
  readonly baseline?: string | undefined;
  readonly replaysAreFree?: boolean;
}

/** Searches for failures. If it is aborted, it reports what it has. */
export function run(options: RunOptions, context: Context): Promise<Report> {
  if (!options.failFast) return search(options, context);
  return failingFast(context, settingsOf(options, context), (stoppable) => search(options, stoppable));
}

async function search(options: RunOptions, context: Context): Promise<Report> {
  const { graph = [], exhaustive, parts, threads, ranks, failFast, baseline } = options;
  const specs = options.targets?.length ? options.targets : [defaultSpec()];
  if (ranks && !specs.some((spec) => parseSpec(spec).kind === 'mpi'))
    throw new UserError('--ranks needs an mpi: target.', 'Add one, such as --target mpi:debian.');
  if (baseline !== undefined && !sourceSpecOf(baseline))
    throw new UserError(
      `--baseline ${baseline} has no source to compare lines with.`,
      'Give source:WHERE, such as source:.#v7.0.10, or default.',
    );
  const strategy = options.strategy === undefined ? undefined : cleanStrategy(options.strategy);
  const settings = {
    ...settingsOf(options, context),
    exhaustive,
    strategy,
    parts,
    threads,
    ranks,
    failFast,
    guided: options.guided || baseline !== undefined,
    baseline,
    replaysAreFree: options.replaysAreFree ?? false,
    onFinding: context.onFinding,
  };
  const files = [...new Map([graph].flat().map((file) => [resolve(file), file])).values()];
  if (files.length === 0) return runWith(settings, context, heldNotes(settings));
  const graphs = withDefaultSignals(() => files.map(readOwnGraph));
  const notes = graphs.flatMap(({ file, notes }) => notes.map((note) => `${file}: ${note}`));
  return runWith({ ...settings, graphs }, context, [...heldNotes(settings), ...notes]);
}

/** A string that was read from a file may have a byte order mark and any line endings, which Scotch refuses. */
function cleanStrategy(text: string): string {
  const source = text.trim().replace(/\r+\n?/g, '\n');
  if (source.length > LONGEST_STRATEGY || source.includes('\0'))
    throw new UserError(
      'The string of --strategy is no strategy.',
      `Give text of up to ${figure(LONGEST_STRATEGY)} characters.`,
    );
  return source;
}

function heldNotes({ strategy, parts, threads, ranks }: Held): string[] {
  const held = [
    ...(strategy === undefined ? [] : [strategy === 'default' ? 'the default strategy' : `the strategy ${strategy}`]),
    ...(parts ? [count(parts, 'part')] : []),
    ...(threads ? [count(threads, 'thread')] : []),
    ...(ranks ? [count(ranks, 'rank')] : []),
  ];
  return held.length > 0 ? [`Held in every case: ${held.join('; ')}.`] : [];
}

/** A run whose options are already resolved. */
export async function runWith(
  settings: RunSettings,
  context: Context,
  ownNotes: readonly string[] = [],
): Promise<Report> {
  const { suite, seed, store, useKnown } = settings;
  const largest = settings.graphs ? 0 : settings.maxVertices;
  requireMemoryForGraph(largest, USUAL_DEGREE * largest, 'The search');
  const defects = useKnown ? loadKnownDefects(suite, store) : [];
  const stored = useKnown && store !== undefined ? readStore(store, suite) : EMPTY_STORE;
  // A run on the user's own call tries only the accepted replays, and says nothing of the others.
  const { replays, unreadable } = isOwnCall(settings) ? { ...stored, unreadable: [] } : stored;
  const writer = store === undefined ? undefined : new ReplayWriter(store, seed, suite);
  for (const file of unreadable) context.onUnreadable?.(file);

  return withSubjects(settings.targets, context, async ({ subjects, notes }) => {
    const running = new Run(subjects, settings, { defects, replays, writer });
    context.onStart?.({
      seed,
      targets: subjects.flatMap(({ targets }) => targets),
      progress: () => running.progress(),
    });
    const report = await running.report();
    const behaviours = await unlessAborted(settings, behavioursIn(subjects, settings), []);
    return {
      ...report,
      ...(behaviours.length > 0 && { behaviours }),
      notes: [...notes, ...ownNotes, ...report.notes],
      warnings: [...unreadable.map(unreadableText), ...(writer?.problems ?? []), ...report.warnings],
    };
  });
}
