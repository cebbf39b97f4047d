import { type Graph, isHuge, type Strategy, total, type Violation, vertexCount } from '../../src/property/index.ts';
import { allOf } from './violations.ts';

/** Balance is judged only if no vertex weighs more than this share of an even part. */
const COARSEST_GRAIN = 1 / 4;
const LOOSEST_IMBALANCE = 0.2;
/** Far above the 73% that one of two parts gets with the loosest imbalance and one vertex more. */
const GROSS_SHARE = 0.9;
/** By how much of its target a part may exceed the imbalance asked for, since Scotch only aims at that. */
const SLACK = 0.5;

/**
 * Whether one of `partCount` equal targets got nearly the whole load, in a graph that is easy to share out.
 * Scotch only aims at balance, so any smaller imbalance passes. So does a coarse graph, or a loose imbalance.
 */
export function checkGrossBalance(
  graph: Graph,
  parts: readonly number[],
  partCount: number,
  imbalance: number,
): Violation | undefined {
  const whole = graph.vertexLoads ? total(graph.vertexLoads) : vertexCount(graph);
  const grain = (whole / partCount) * COARSEST_GRAIN;
  if (partCount < 2 || imbalance > LOOSEST_IMBALANCE || grain < 1 || isHuge(whole)) return undefined;
  if (graph.vertexLoads?.some((load) => load > grain)) return undefined;
  for (const [part, load] of partLoads(graph, parts)) {
    if (part < 0 || load <= whole * GROSS_SHARE) continue;
    return {
      expected: `a load of ${whole} is shared among ${partCount} parts`,
      observed: `part ${part} has ${load === whole ? 'all' : load} of it`,
      facts: { output: 'the loads of the parts', index: part, max: whole * GROSS_SHARE, observed: load },
    };
  }
  return undefined;
}

/** Whether a part got far more than its share of the load, in a graph that is easy to share out. */
export function checkShares(
  graph: Graph,
  parts: readonly number[],
  shares: readonly number[],
  imbalance: number,
): Violation | undefined {
  const whole = graph.vertexLoads ? total(graph.vertexLoads) : vertexCount(graph);
  const heaviest = graph.vertexLoads?.reduce((most, load) => Math.max(most, load), 0) ?? 1;
  const isCoarse = shares.some((share) => heaviest > whole * share * COARSEST_GRAIN);
  if (isCoarse || imbalance > LOOSEST_IMBALANCE || isHuge(whole)) return undefined;
  const violations: Violation[] = [];
  for (const [part, load] of partLoads(graph, parts)) {
    const target = whole * (shares[part] ?? 1);
    const max = Math.floor(target * (1 + imbalance + SLACK) + heaviest);
    if (load <= max) continue;
    violations.push({
      expected: `part ${part} has about ${Math.round(target)} of a load of ${whole}, and at most ${max}`,
      observed: `it has ${load}`,
      facts: { output: 'the loads of the parts', index: part, expected: target, max, observed: load },
    });
  }
  return allOf(violations);
}

/** The same for equal shares, if there are fixed vertices and those of each part fit in its share. */
export function checkSharesAround(
  fixed: readonly number[],
  graph: Graph,
  parts: readonly number[],
  partCount: number,
  imbalance: number,
): Violation | undefined {
  const loads = partLoads(graph, fixed);
  const share = total([...loads.values()]) / partCount;
  loads.delete(-1);
  // With more parts than vertices the graph is coarse, and the list of shares would be long.
  if (loads.size === 0 || partCount > parts.length || [...loads.values()].some((load) => load > share))
    return undefined;
  return checkShares(graph, parts, new Array<number>(partCount).fill(1 / partCount), imbalance);
}

/** The imbalance that a strategy tolerates. No default strategy tolerates more than 5%, and a string may give up balance. */
export function imbalanceOf(strategy: Strategy): number {
  if (strategy.kind === 'built') return strategy.imbalance;
  return strategy.kind === 'default' ? 0.05 : Number.POSITIVE_INFINITY;
}

/** The load of each part that has a vertex. */
function partLoads({ vertexLoads }: Graph, parts: readonly number[]): Map<number, number> {
  const loads = new Map<number, number>();
  for (const [vertex, part] of parts.entries()) loads.set(part, (loads.get(part) ?? 0) + (vertexLoads?.[vertex] ?? 1));
  return loads;
}
