import {
  buildDgraph,
  call,
  defineProperty,
  distributionInput,
  type Graph,
  graphInput,
  numberInput,
  onEachRank,
  type Share,
  showCell,
  UNWRITTEN,
} from '../../src/property/index.ts';
import { seenFrom } from './halo.ts';
import { type Distributed, inspectDgraph, ofRank, sharesIn, validDgraph } from './ranks.ts';
import { subgraphClauses, verticesOf } from './subgraphs.ts';

interface Spreading extends Distributed {
  readonly distance: number;
}

const COLORS = 3;
const inputs = { graph: graphInput({ marks: ['seed'] }), distribution: distributionInput, distance: numberInput(1, 6) };

export const bandGraph = defineProperty({
  id: 'distributed/band',
  summary: 'A band is the subgraph that the vertices within a distance of the seeds induce.',
  routine: 'dgraphBand',
  runs: 60,
  inputs,
  shown: { seeds: 'seeds' },
  calls: ({ graph, distribution, distance }) =>
    onEachRank(graph, distribution, (share) => [
      ...buildDgraph(graph, share),
      call('dgraphInit', { dgraph: 'band' }),
      call('dgraphBand', { ...seedsOf(graph, share), distance }),
      ...inspectDgraph('band'),
    ]),
  clauses: {
    'valid-graph': validDgraph('band'),
    ...subgraphClauses<Spreading>('band', ({ graph, distance }) => {
      const colors = nearestColors(graph, distance);
      return verticesOf(graph).filter((vertex) => colors[vertex]);
    }),
  },
});

// The manual of 7.0.3 leaves this routine out. Not promised: which color wins a tie.
export const grownColors = defineProperty({
  id: 'distributed/grow',
  summary: 'Colors spread from the seeds breadth first, for as many rounds as are asked for.',
  routine: 'dgraphGrow',
  runs: 60,
  inputs,
  shown: { seeds: 'seeds', colors: 'colors' },
  calls: ({ graph, distribution, distance }) =>
    onEachRank(graph, distribution, (share) => [
      ...buildDgraph(graph, share),
      call('dgraphGhst'),
      call('dgraphGrow', {
        ...seedsOf(graph, share),
        distance,
        colors: {
          initial: seenFrom(graph, share).map((vertex, at) =>
            at < share.to - share.from ? colorOf(graph, vertex) : -1,
          ),
        },
      }),
    ]),
  clauses: {
    'nearest-color': {
      basis: 'implied',
      promise: 'A vertex within the distance gets the color of a nearest seed, and any other keeps -1.',
      check(given, outputs) {
        const allowed = nearestColors(given.graph, given.distance).map((colors) => [...(colors ?? [-1])]);
        const colors = sharesIn(given).flatMap(({ rank, from, to }) =>
          ofRank(outputs, rank)
            .array('colors')
            .slice(0, to - from),
        );
        const vertex = colors.findIndex((color, at) => !allowed[at]!.includes(color));
        if (vertex < 0) return undefined;
        return {
          expected: `vertex ${vertex} has color ${allowed[vertex]!.join(' or ')}`,
          observed: `it has ${showCell(colors[vertex])}`,
          facts: { output: 'colors', index: vertex, expected: allowed[vertex]!, observed: colors[vertex] },
          vertices: [vertex],
        };
      },
    },
  },
});

/** -1 for a vertex that is no seed. */
function colorOf(graph: Graph, vertex: number): number {
  const mark = graph.marks!.seed![vertex]!;
  return mark > 0 ? (mark - 1) % COLORS : -1;
}

/** The array is also the routine's queue, so it has a cell for each local vertex. */
function seedsOf(graph: Graph, { from, to }: Share) {
  const local = verticesOf(graph).slice(from, to);
  const seeds = local.filter((vertex) => colorOf(graph, vertex) >= 0).map((vertex) => vertex - from + graph.base);
  return { seedCount: seeds.length, seeds: { initial: local.map((_, at) => seeds[at] ?? UNWRITTEN) } };
}

/** For each vertex within the distance, the colors of its nearest seeds. */
function nearestColors(graph: Graph, distance: number): (Set<number> | undefined)[] {
  let colors = verticesOf(graph).map((vertex) =>
    colorOf(graph, vertex) < 0 ? undefined : new Set([colorOf(graph, vertex)]),
  );
  for (let round = 0; round < distance; round++) {
    const before = colors;
    colors = before.map((own, vertex) => {
      const offered = own ? [] : graph.neighbours[vertex]!.flatMap((next) => [...(before[next] ?? [])]);
      return offered.length > 0 ? new Set(offered) : own;
    });
  }
  return colors;
}
