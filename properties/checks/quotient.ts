import { type Graph, showCell, type Violation } from '../../src/property/index.ts';
import { checkRange } from './arrays.ts';

/** The fine vertices of each coarse vertex, numbered from 0. A single vertex is named twice. */
export type Pairs = readonly (readonly [number, number])[];

/** Merged vertices add their loads, as do the edges that become parallel. Edges within a pair vanish. */
export function quotientGraph(graph: Graph, pairs: Pairs): Graph {
  const coarseOf = coarseVertices(pairs, graph.neighbours.length);
  const members = pairs.map(([one, other]) => (one === other ? [one] : [one, other]));
  const arcs = members.map((vertices, coarse) => {
    // Sums of several loads beyond 2^53 must be rounded once, as Scotch's are when they are read.
    const loads = new Map<number, bigint>();
    for (const vertex of vertices) {
      for (const [at, next] of graph.neighbours[vertex]!.entries()) {
        const end = coarseOf[next]!;
        if (end !== coarse) loads.set(end, (loads.get(end) ?? 0n) + BigInt(graph.edgeLoads?.[vertex]?.[at] ?? 1));
      }
    }
    return loads;
  });
  return {
    base: graph.base,
    neighbours: arcs.map((loads) => [...loads.keys()]),
    edgeLoads: arcs.map((loads) => [...loads.values()].map(Number)),
    vertexLoads: members.map((vertices) => vertices.reduce((sum, at) => sum + (graph.vertexLoads?.[at] ?? 1), 0)),
  };
}

export function coarseVertices(pairs: Pairs, size: number): number[] {
  const coarseOf = new Array<number>(size).fill(-1);
  for (const [coarse, pair] of pairs.entries()) for (const vertex of pair) coarseOf[vertex] = coarse;
  return coarseOf;
}

/** The first `count` multinodes, or as many as there is room for. */
export function pairsOf(multinodes: readonly number[], count: number, base: number): Pairs {
  const length = Math.min(count, multinodes.length / 2);
  return Array.from({ length }, (_, at) => [multinodes[2 * at]! - base, multinodes[2 * at + 1]! - base]);
}

/** Whether each of `size` vertices lies in exactly one pair. */
export function checkCover(pairs: Pairs, size: number): Violation | undefined {
  const expected = 'each vertex is in exactly one multinode';
  const output = 'multinodes';
  const seen = new Uint8Array(size);
  for (const [index, [one, other]] of pairs.entries()) {
    for (const vertex of one === other ? [one] : [one, other]) {
      if (seen[vertex] === 0) {
        seen[vertex] = 1;
        continue;
      }
      const facts = { output, index, observed: vertex };
      return seen[vertex] === undefined
        ? { expected, observed: `multinode ${index} names no vertex`, facts }
        : { expected, observed: `vertex ${vertex} is in two`, facts, vertices: [vertex] };
    }
  }
  const missed = seen.indexOf(0);
  if (missed < 0) return undefined;
  return { expected, observed: `vertex ${missed} is in none`, facts: { output, expected: missed }, vertices: [missed] };
}

/** Whether based mates name each other, and leave `count` coarse vertices. */
export function checkMates(mates: readonly number[], count: number, base: number): Violation | undefined {
  const outside = checkRange('mates', mates, base, base + mates.length - 1);
  if (outside) return outside;
  const index = mates.findIndex((mate, vertex) => mates[mate - base] !== vertex + base);
  if (index >= 0) {
    return {
      expected: 'mates name each other',
      observed: `the mate of vertex ${index} has another mate`,
      facts: { output: 'mates', index, observed: mates[index] },
      vertices: [index],
    };
  }
  const expected = coarseCountOf(mates, base);
  if (count === expected) return undefined;
  const facts = { output: 'coarseCount', expected, observed: count };
  return { expected: `${expected} coarse vertices`, observed: showCell(count), facts };
}

export function coarseCountOf(mates: readonly number[], base: number): number {
  return mates.filter((mate, vertex) => mate >= vertex + base).length;
}

export function checkPairsFollow(pairs: Pairs, mates: readonly number[], base: number): Violation | undefined {
  const stray = pairs.find(([one, other]) => mates[one] !== other + base);
  return (
    stray && {
      expected: 'each multinode holds two mates',
      observed: `one holds ${stray.join(' and ')}`,
      facts: { output: 'multinodes', index: pairs.indexOf(stray), observed: stray },
    }
  );
}
