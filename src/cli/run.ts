import { catalogue } from '../../properties/index.ts';
import { run } from '../commands/run.ts';
import { type RunSettings, withDefaults } from '../engine/settings.ts';
import { readGraphFile } from '../inputs/graph/files/read.ts';
import { edgeCount, vertexCount } from '../model/graph/graph.ts';
import { checkedNothing, hasNewFinding } from '../model/report.ts';
import type { Shard } from '../property/cases.ts';
import { selectProperties } from '../property/select.ts';
import { runText } from '../render/text/run.ts';
import { withDefaultSignals } from '../support/signals.ts';
import { count } from '../support/words.ts';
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
  readonly shard?: Shard;
  readonly known: boolean;
  readonly graph?: string;
  readonly exhaustive?: boolean;
}

export async function runCommand(options: RunOptions, signal: AbortSignal): Promise<ExitStatus> {
  const { seed, shard, runs, maxVertices, jobs, timeout, store } = options;
  const properties = selectProperties(catalogue, options.only ?? []);
  requireWritable(store, 'folder', '--store');
  const source = options.graph ? ownGraph(options.graph) : { exhaustive: options.exhaustive };
  const given = { ...source, properties, targets: options.target, seconds: options.time, useKnown: options.known };
  const settings = withDefaults({ ...given, seed, shard, runs, maxVertices, jobs, timeout, store, signal });
  const report = await present(
    options,
    `scotch-check, seed ${settings.seed}${shard ? `, shard ${shard.index} of ${shard.count}` : ''}`,
    (watcher) => run(settings, watcher),
    runText,
  );
  if (report.interrupted) return EXIT.interrupted;
  if (hasNewFinding(report)) return EXIT.found;
  return checkedNothing(report) ? EXIT.unusable : EXIT.clean;
}

function ownGraph(file: string): Pick<RunSettings, 'graph' | 'notes'> {
  const { graph, notes } = withDefaultSignals(() => readGraphFile(file));
  const size = `${count(vertexCount(graph), 'vertex', 'vertices')} and ${count(edgeCount(graph), 'edge')}`;
  return { graph, notes: [[`The graph is ${file}, with ${size}.`, ...notes].join(' ')] };
}
