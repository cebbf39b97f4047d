import type { OwnGraph } from '../../inputs/own/own-graph.ts';
import { cName } from '../../model/routines/index.ts';
import type { Source } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import { firstCases } from '../own/routines.ts';
import { runsFor } from '../search/budget.ts';
import type { RunSettings } from '../settings.ts';
import { sourceRefusal } from '../source-refusal.ts';

/** Which cases one property gets. */
export interface Plan {
  readonly source: Source;
  readonly runs: number;
  readonly refusal: string | undefined;
  /** Only on the user's graph: each routine under test, with the place of its first case. */
  readonly routines?: ReadonlyMap<string, number>;
}

/** `obstacle` says why the property cannot run, whatever the graph is. */
export function planOf(property: Property, settings: RunSettings, obstacle: string | undefined, own?: OwnGraph): Plan {
  const { maxVertices, strategy, parts, threads, ranks, exhaustive, shard, seed } = settings;
  const source = {
    maxVertices,
    graph: own?.graph,
    mesh: own?.mesh,
    strategy,
    parts,
    threads,
    ranks,
    exhaustive,
    shard,
  };
  const refusal = sourceRefusal(property, source) ?? obstacle;
  const runs = runsFor(property, { ...settings, ...source });
  if (!own) return { source, runs, refusal };
  if (refusal) return { source, runs, refusal, routines: new Map([[cName(property.routine), 0]]) };
  const routines = firstCases(property, source, seed);
  // A verdict needs a case of each routine, however large the graph is.
  const fewest = settings.runs === undefined && !shard ? Math.max(...routines.values()) + 1 : 0;
  return { source, runs: Math.max(runs, fewest), refusal, routines };
}
