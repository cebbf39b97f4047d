import { Run } from '../engine/run/run.ts';
import type { RunSettings } from '../engine/settings.ts';
import { readGraphFile } from '../inputs/graph/files/read.ts';
import { edgeCount, vertexCount } from '../model/graph/graph.ts';
import type { Report } from '../model/report.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import { readStore, type Store, unreadableText } from '../store/read.ts';
import { ReplayWriter } from '../store/write.ts';
import { withSubjects } from '../subjects/open.ts';
import { requireMemoryForGraph } from '../support/require-memory.ts';
import { withDefaultSignals } from '../support/signals.ts';
import { count } from '../support/words.ts';
import { type Context, type SearchOptions, settingsOf } from './options.ts';

const USUAL_DEGREE = 10;
const EMPTY_STORE: Store = { replays: [], unreadable: [] };

export interface RunOptions extends SearchOptions {
  /** A graph file to use in every case. */
  readonly graph?: string | undefined;
  readonly exhaustive?: boolean | undefined;
}

/** Searches for failures. If it is aborted, it reports what it has. */
export async function run(options: RunOptions, context: Context): Promise<Report> {
  const { graph: file, exhaustive } = options;
  const settings = settingsOf(options, context);
  if (!file) return runWith({ ...settings, exhaustive }, context);
  const { graph, notes } = withDefaultSignals(() => readGraphFile(file));
  const size = `${count(vertexCount(graph), 'vertex', 'vertices')} and ${count(edgeCount(graph), 'edge')}`;
  return runWith({ ...settings, graph }, context, [[`The graph is ${file}, with ${size}.`, ...notes].join(' ')]);
}

/** A run whose options are already resolved. */
export async function runWith(
  settings: RunSettings,
  context: Context,
  ownNotes: readonly string[] = [],
): Promise<Report> {
  const { suite, seed, store, useKnown } = settings;
  const largest = settings.graph ? 0 : settings.maxVertices;
  requireMemoryForGraph(largest, USUAL_DEGREE * largest, 'The search');
  const defects = useKnown ? loadKnownDefects(suite) : [];
  const { replays, unreadable } = useKnown && store !== undefined ? readStore(store, suite) : EMPTY_STORE;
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
    return {
      ...report,
      notes: [...notes, ...ownNotes, ...report.notes],
      warnings: [...unreadable.map(unreadableText), ...(writer?.problems ?? []), ...report.warnings],
    };
  });
}
