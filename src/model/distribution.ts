import type { Graph } from './graph/graph.ts';
import { type GraphArrays, layOut } from './graph/layout.ts';
import { type Call, call, type Program, type ThreadLevel } from './program.ts';

export const NEEDS_MPI = 'it needs an mpi: target';

/** Before this release, dgraphBuild refuses a base above 1. */
const FIRST_TO_TAKE_ANY_BASE = '7.0.5';

/** How many ranks there are, and how they share the vertices. It fits any graph, so that each shrinks on its own. */
export interface Distribution {
  readonly ranks: number;
  /** A weight for each rank, not all 0. Without it the shares are even. */
  readonly shares?: readonly number[];
}

/** The vertices of one rank, numbered from 0: `from` up to but not including `to`. */
export interface Share {
  readonly rank: number;
  readonly from: number;
  readonly to: number;
}

export function sharesOf({ ranks, shares }: Distribution, vertices: number): Share[] {
  const weights = shares ?? Array.from({ length: ranks }, () => 1);
  const before = (rank: number) => weights.slice(0, rank).reduce((sum, weight) => sum + weight, 0);
  const start = (rank: number) => Math.ceil((vertices * before(rank)) / before(ranks));
  return weights.map((_, rank) => ({ rank, from: start(rank), to: start(rank + 1) }));
}

/** One program for all ranks. The outputs of rank 2 are named `rank2.` and so on. */
export function onEachRank(graph: Graph, distribution: Distribution, calls: (share: Share) => Program): Call[] {
  return sharesOf(distribution, graph.neighbours.length).flatMap((share) =>
    calls(share).map((one) => ({ ...one, rank: share.rank })),
  );
}

/** 0 for a sequential program. */
export function ranksOf(program: Program): number {
  return program.reduce((most, { rank = -1 }) => Math.max(most, rank + 1), 0);
}

export function threadLevelOf(program: Program): ThreadLevel {
  return program.find(({ threadLevel }) => threadLevel)?.threadLevel ?? 'multiple';
}

export function callsOfRank(program: Program, rank: number): Program {
  return program.filter((one) => (one.rank ?? rank) === rank);
}

/** The arrays of one rank's vertices. */
export function layOutShare(graph: Graph, { from, to }: Share): GraphArrays {
  const { vertexLoads, edgeLoads, labels, gaps } = graph;
  return layOut({
    ...graph,
    neighbours: graph.neighbours.slice(from, to),
    ...(vertexLoads && { vertexLoads: vertexLoads.slice(from, to) }),
    ...(edgeLoads && { edgeLoads: edgeLoads.slice(from, to) }),
    ...(labels && { labels: labels.slice(from, to) }),
    ...(gaps && { gaps: gaps.slice(from, to) }),
  });
}

/** The calls that hand one rank's vertices to PT-Scotch, as the object `dgraph`. */
export function buildDgraph(graph: Graph, share: Share): Call[] {
  const arrays = layOutShare(graph, share);
  return [
    call('dgraphInit'),
    call(
      'dgraphBuild',
      { ...arrays, vertexMax: arrays.vertexCount, arcRoom: arrays.arcs.length, ghostArcs: null },
      graph.base > 1 ? { needsRelease: FIRST_TO_TAKE_ANY_BASE } : undefined,
    ),
  ];
}

/** The vertices of other ranks that neighbour this one's, in ascending order. */
export function ghostsOf({ neighbours }: Graph, { from, to }: Share): number[] {
  const beyond = neighbours
    .slice(from, to)
    .flat()
    .filter((vertex) => vertex < from || vertex >= to);
  return [...new Set(beyond)].sort((left, right) => left - right);
}

/** The name that one rank's output has among those of the whole case. */
export function outputOfRank(rank: number, output: string): string {
  return `rank${rank}.${output}`;
}

export function withoutRank(output: string): string {
  return output.replace(/^rank\d+\./, '');
}
