import { layOutShare, type Share } from '../../src/property/index.ts';
import { type Distributed, sharesIn } from '../distributed/ranks.ts';
import { compact } from '../metis/calls.ts';

export const METIS_OK = 1;
export const METIS_ERROR = -4;

/** A first cell of 0 asks for the defaults. The other options are a debugging level and a seed. */
export const OPTIONS = { default: [0, 0, 0], tuned: [1, 0, 7] } as const;

/** One rank's piece of the graph, as ParMETIS takes it. */
export function pieceArguments(inputs: Distributed, share: Share) {
  const { base } = inputs.graph;
  const { starts, arcs, vertexLoads, arcLoads } = layOutShare(compact(inputs.graph), share);
  const firstVertices = [base, ...sharesIn(inputs).map(({ to }) => to + base)];
  return { adjacency: { firstVertices, starts, arcs, base: [base] }, vertexLoads, arcLoads };
}
