import {
  anySizeGraphInput,
  buildDgraph,
  type Call,
  type Clause,
  call,
  defineProperty,
  distributionInput,
  flagBits,
  type Graph,
  manualSection,
  type Outputs,
  onEachRank,
  type Share,
  type Strategy,
  showCell,
  startStrategy,
  strategyInput,
  type Violation,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual, checkPermutation } from '../checks/arrays.ts';
import { edgesToAncestors } from '../checks/block-tree.ts';
import { orderingClauses } from '../checks/ordering.ts';
import { abridged, cellBreaksRule } from '../checks/violations.ts';
import { type Distributed, gathered, joined, ofRank, onAnyRank } from './ranks.ts';

export interface Ordering extends Distributed {
  readonly strategy: Strategy;
}

const inputs = {
  graph: anySizeGraphInput(),
  distribution: distributionInput,
  strategy: strategyInput('parallel ordering'),
};
const blockClauses = Object.entries(
  orderingClauses(({ graph }: Distributed) => ({ base: graph.base, size: vertexCount(graph) })),
);

/** What `gatherOrdering` must show. */
export const gatheredOrderingClauses: Record<string, Clause<Distributed>> = {
  pieces: {
    basis: 'documented',
    routine: 'dgraphOrderPerm',
    promise: 'The pieces of the permutation give each vertex a rank of its own.',
    check: (given, outputs) =>
      checkPermutation('the joined permutation', joined(given, outputs, 'ranks'), given.graph.base),
  },
  ...Object.fromEntries(
    blockClauses.map(([name, clause]) => [
      name,
      gathered(
        { ...clause, routine: 'dgraphOrderGather', section: manualSection('7.3.2', 'PT-Scotch') },
        (_, outputs) => ofRank(outputs, 0),
      ),
    ]),
  ),
  'gathered-agrees': {
    basis: 'implied',
    routine: 'dgraphOrderGather',
    promise: 'The gathered permutation is the one whose pieces the ranks hold.',
    check: (given, outputs) =>
      checkEqual('permutation', ofRank(outputs, 0).array('permutation'), joined(given, outputs, 'ranks')),
  },
};

export const distributedOrdering = defineProperty({
  id: 'distributed/ordering',
  summary: 'The pieces of the permutation make one, and the gathered blocks obey the sequential rules.',
  routine: 'dgraphOrderCompute',
  runs: 100,
  largeRuns: 3,
  mediumRuns: 3,
  inputs,
  calls: (given) =>
    onEachRank(given.graph, given.distribution, (share) => [
      ...buildDgraph(given.graph, share),
      ...parallelOrdering(given),
      ...gatherOrdering(given.graph, share),
    ]),
  clauses: {
    ...gatheredOrderingClauses,
    'edges-to-ancestors': gathered<Distributed>({ ...edgesToAncestors, routine: 'dgraphOrderGather' }, (_, outputs) =>
      ofRank(outputs, 0),
    ),
  },
});

export const distributedTree = defineProperty({
  id: 'distributed/tree',
  summary: 'The distributed top of the separator tree is a tree, with sizes that add up.',
  routine: 'dgraphOrderTreeDist',
  runs: 60,
  largeRuns: 1,
  mediumRuns: 1,
  inputs,
  calls: (given) =>
    onEachRank(given.graph, given.distribution, (share) => [
      ...buildDgraph(given.graph, share),
      ...parallelOrdering(given),
      call('dgraphOrderCblkDist', {}, { result: 'nodes' }),
      call('dgraphOrderTreeDist', {}, { lengths: { parents: 'nodes', sizes: 'nodes' } }),
    ]),
  clauses: {
    'same-everywhere': {
      basis: 'documented',
      promise: 'Every rank gets the same tree.',
      check: (given, outputs) =>
        onAnyRank(given, outputs, (own) =>
          ['parents', 'sizes']
            .map((name) => checkEqual(name, own.array(name), ofRank(outputs, 0).array(name)))
            .find(Boolean),
        ),
    },
    'one-root': treeClause(
      'There is one root, whose parent is -1 and whose size is the number of vertices.',
      ({ parents, sizes }, size) =>
        checkEqual(
          'the sizes of the roots',
          sizes.filter((_, node) => parents[node] === -1),
          [size],
        ),
    ),
    'based-parents': treeClause(
      'Each other node has a parent, numbered from the base, that holds the vertices of its two or three children.',
      checkTree,
    ),
  },
});

/** Each rank reads its piece of the permutation, and rank 0 gathers the whole ordering. */
export function gatherOrdering(graph: Graph, share: Share): Call[] {
  const size = vertexCount(graph);
  const lengths = { permutation: size, inverse: size, ranges: size + 1, tree: size };
  return [
    call('dgraphOrderPerm', {}, { lengths: { ranks: share.to - share.from } }),
    ...(share.rank === 0
      ? [call('dgraphCorderInit', {}, { lengths }), call('dgraphOrderGather')]
      : [call('dgraphOrderGather', { ordering: null })]),
  ];
}

export function parallelOrdering(
  { strategy, distribution: { ranks } }: Ordering,
  dgraph = 'dgraph',
  name = '',
): Call[] {
  const objects = { dgraph, dordering: `dordering${name}`, strategy: `strategy${name}` };
  const built = strategy.kind === 'built' && {
    flags: flagBits(strategy.flags),
    ranks,
    levels: strategy.levels ?? 0,
    imbalance: strategy.imbalance,
  };
  return [
    ...startStrategy('parallel ordering', strategy, objects.strategy),
    ...(built ? [call('stratDgraphOrderBuild', { ...objects, ...built })] : []),
    call('dgraphOrderInit', objects),
    call('dgraphOrderCompute', objects),
  ];
}

export interface Tree {
  readonly parents: readonly number[];
  readonly sizes: readonly number[];
}

export function treeIn(outputs: Outputs): Tree {
  return { parents: ofRank(outputs, 0).array('parents'), sizes: ofRank(outputs, 0).array('sizes') };
}

export function checkTree({ parents, sizes }: Tree, _: number, base: number): Violation | undefined {
  const last = base + parents.length - 1;
  const stray = parents.findIndex(
    (parent, node) => parent !== -1 && (parent < base || parent > last || parent === node + base),
  );
  if (stray >= 0) {
    const facts = { output: 'parents', index: stray, min: base, max: last, observed: parents[stray] };
    return cellBreaksRule(facts, `is -1 or another node in ${base}..${last}`);
  }
  for (const [node, size] of sizes.entries()) {
    const children = sizes.filter((_size, child) => parents[child] === node + base);
    const held = children.reduce((sum, child) => sum + child, 0);
    if (children.length === 0 || (children.length >= 2 && children.length <= 3 && held === size)) continue;
    return {
      expected: `node ${node + base} has two or three children whose sizes add up to ${showCell(size)}`,
      observed: `their sizes are ${children.join(', ')}`,
      facts: { output: 'sizes', index: node, expected: size, observed: abridged(children) },
    };
  }
  return undefined;
}

function treeClause(
  promise: string,
  check: (tree: Tree, size: number, base: number) => Violation | undefined,
): Clause<Ordering> {
  return {
    basis: 'documented',
    promise,
    check: ({ graph }, outputs) => check(treeIn(outputs), vertexCount(graph), graph.base),
  };
}
