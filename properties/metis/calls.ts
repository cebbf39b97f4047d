import {
  type CallOptions,
  type Graph,
  largestLoadTotal,
  layOut,
  type Mesh,
  needs64Bits,
  total,
} from '../../src/property/index.ts';

/** The places in `moptions_et`. */
const OPTION = { objective: 1, iterations: 6, seed: 8, imbalance: 16, numbering: 17 };
const VOLUME_OBJECTIVE = 1;

export const OPTION_COUNT = 40;

/** `tuned` sets options that METIS has and Scotch ignores; `volume` asks for that objective. */
export type MetisOptions = 'null' | 'default' | 'tuned' | 'volume';

/** Version 5 learns the base from its options, so base 1 cannot do without them. */
export function optionArray(options: MetisOptions, base: number): number[] | null {
  if (options === 'null' && base === 0) return null;
  const cells = new Array<number>(OPTION_COUNT).fill(0).with(OPTION.numbering, base);
  if (options === 'tuned') return cells.with(OPTION.iterations, 10).with(OPTION.seed, 7).with(OPTION.imbalance, 30);
  return options === 'volume' ? cells.with(OPTION.objective, VOLUME_OBJECTIVE) : cells;
}

/** Version 3 takes a first cell of 0 to mean its defaults. */
export const VERSION_3_OPTIONS = [0, 0, 0, 0, 0, 0, 0, 0];

/** METIS has no way to describe gaps. */
export function compact({ gaps: _gaps, backwards: _backwards, ...graph }: Graph): Graph {
  return graph;
}

export function graphArguments(graph: Graph) {
  const { vertexCount, starts, arcs, vertexLoads, arcLoads } = layOut(compact(graph));
  return { adjacency: { vertexCount: [vertexCount], starts, arcs }, vertexLoads, arcLoads };
}

export function widthFor(graph: Graph): CallOptions | undefined {
  return needs64Bits(largestLoadTotal(graph)) ? { needsWidth: 64 } : undefined;
}

export function meshArguments({ base, nodeCount, elements }: Mesh) {
  const elementStarts: number[] = [base];
  for (const nodes of elements) elementStarts.push(elementStarts.at(-1)! + nodes.length);
  const elementNodes = elements.flatMap((nodes) => nodes.map((node) => node + base));
  return { elementCount: [elements.length], nodeCount: [nodeCount], elementStarts, elementNodes };
}

/** Target weights are shares that add up to 1. */
export function asShares(weights: readonly number[] | null): number[] | null {
  const sum = total(weights ?? []);
  return weights?.map((weight) => weight / sum) ?? null;
}
