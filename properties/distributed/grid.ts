import {
  call,
  choiceInput,
  type Distribution,
  defineProperty,
  distributionInput,
  type Edge,
  type Graph,
  graphFromEdges,
  keepVertices,
  numberInput,
  subsetInput,
} from '../../src/property/index.ts';
import { checkPermutation } from '../checks/arrays.ts';
import { checkSameGraph } from '../checks/returned-graph.ts';
import { assembled, inspectDgraph, ranksIn, validDgraph } from './ranks.ts';

const FLAGS = { NGB26: 1, TORUS: 2, VERTLOAD: 4, EDGELOAD: 8 };

export interface Grid {
  readonly distribution: Distribution;
  readonly base: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly stride: number;
  readonly flags: readonly (keyof typeof FLAGS)[];
}

const side = numberInput(1, 5);

export const builtGrid = defineProperty<Grid>({
  id: 'distributed/grid',
  summary: 'A built grid or torus has the edges that its sides and flags say, in any order of its vertices.',
  routine: 'dgraphBuildGrid3D',
  runs: 30,
  inputs: {
    distribution: distributionInput,
    base: choiceInput<number>([0, 1], () => 'base 1'),
    x: side,
    y: side,
    z: side,
    // A stride must share no factor with any side.
    stride: choiceInput<number>([1, 7, 11], () => 'a stride'),
    flags: subsetInput(['NGB26', 'TORUS', 'VERTLOAD', 'EDGELOAD'], (flag) => flag),
  },
  calls: ({ distribution, flags, ...grid }) =>
    Array.from({ length: distribution.ranks }).flatMap((_, rank) =>
      [
        call('dgraphInit'),
        call('dgraphBuildGrid3D', { ...grid, flags: flags.reduce((all, flag) => all | FLAGS[flag], 0) }),
        ...inspectDgraph('dgraph'),
      ].map((one) => ({ ...one, rank })),
    ),
  clauses: {
    'valid-graph': {
      basis: 'implied',
      promise: validDgraph('dgraph').promise,
      check: (grid, outputs) => validDgraph('dgraph').check({ ...grid, graph: gridGraph(grid) }, outputs),
    },
    'grid-edges': {
      basis: 'implied',
      promise: 'Read through its labels, each vertex has its 6 or 26 neighbours, round the ends in a torus.',
      check(grid, outputs) {
        const expected = gridGraph(grid);
        const { base, neighbours, labels } = assembled(outputs, ranksIn({ ...grid, graph: expected }), 'dgraph');
        if (labels?.length !== expected.neighbours.length) return checkSameGraph(expected, { base, neighbours });
        const order = labels.map((label) => label - grid.base);
        return (
          checkPermutation('labels', labels, grid.base) ??
          checkSameGraph(keepVertices(expected, order), { base, neighbours })
        );
      },
    },
  },
});

function gridGraph({ base, x, y, z, flags }: Grid): Graph {
  const sides = [x, y, z];
  const points = Array.from({ length: x * y * z }, (_, at) => [at % x, Math.floor(at / x) % y, Math.floor(at / x / y)]);
  const areJoined = (one: number[], other: number[]) => {
    const steps = sides.map((length, axis) => {
      const apart = Math.abs(one[axis]! - other[axis]!);
      return flags.includes('TORUS') ? Math.min(apart, length - apart) : apart;
    });
    return (flags.includes('NGB26') ? Math.max(...steps) : steps[0]! + steps[1]! + steps[2]!) === 1;
  };
  const edges = points.flatMap((one, from) =>
    points.flatMap((other, to): Edge[] => (from < to && areJoined(one, other) ? [[from, to]] : [])),
  );
  return { ...graphFromEdges(points.length, edges), base };
}
