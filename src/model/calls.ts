import type { Graph } from './graph/graph.ts';
import { type GraphArrays, layOut } from './graph/layout.ts';
import { largestLoadTotal, needs64Bits } from './graph/loads.ts';
import { type Call, call } from './program.ts';
import { flagBits, STRING_PARSERS, type Strategy, type StringFamily } from './strategy.ts';

/** Before this release, graphBuild refuses a base above 1. */
const FIRST_TO_TAKE_ANY_BASE = '6.1.1';

/** The calls that hand a graph to Scotch, as the object `name`. */
export function buildGraph(graph: Graph, name = 'graph'): Call[] {
  const wide = needs64Bits(largestLoadTotal(graph)) ? ({ needsWidth: 64 } as const) : undefined;
  const options = graph.base > 1 ? { ...wide, needsRelease: FIRST_TO_TAKE_ANY_BASE } : wide;
  const args: GraphArrays & { graph?: string } = layOut(graph);
  args.graph = name;
  return [call('graphInit', { graph: name }), call('graphBuild', args, options)];
}

/** The calls that start a strategy of a family, as the object `name`. Only a built one needs more. */
export function startStrategy(family: StringFamily, strategy: Strategy, name = 'strategy'): Call[] {
  const init = call('stratInit', { strategy: name });
  if (strategy.kind !== 'string') return [init];
  return [init, call(STRING_PARSERS[family], { strategy: name, source: strategy.source })];
}

/** The calls that prepare a mapping or partitioning strategy, as the object `name`. */
export function mappingStrategy(strategy: Strategy, partCount: number, name = 'strategy'): Call[] {
  const start = startStrategy('mapping', strategy, name);
  if (strategy.kind !== 'built') return start;
  const { flags, imbalance } = strategy;
  return [...start, call('stratGraphMapBuild', { strategy: name, flags: flagBits(flags), partCount, imbalance })];
}

/** The calls that prepare a graph ordering strategy, as the object `name`. */
export function orderingStrategy(strategy: Strategy, name = 'strategy'): Call[] {
  const start = startStrategy('ordering', strategy, name);
  if (strategy.kind !== 'built') return start;
  const { flags, imbalance, levels = 0 } = strategy;
  return [...start, call('stratGraphOrderBuild', { strategy: name, flags: flagBits(flags), levels, imbalance })];
}
