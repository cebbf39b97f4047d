import {
  anySizeGraphInput,
  buildGraph,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  type Edge,
  flagBits,
  graphFromEdges,
  mappingStrategy,
  numberInput,
  strategyInput,
} from '../../src/property/index.ts';
import { checkEqual, checkRange } from '../checks/arrays.ts';
import { recursionInputs, recursionShown, recursionText } from './methods.ts';

export const treeClauses: Record<string, Clause<unknown>> = {
  'cluster-numbers': {
    basis: 'documented',
    promise: 'Clusters are numbered from 1.',
    check: (_, outputs) => checkRange('parts', outputs.array('parts'), 1, 2 ** 63),
  },
  'leaves-only': {
    basis: 'documented',
    promise: 'Cluster i splits into 2i and 2i+1, so no vertex stays in a cluster that was split.',
    check(_, outputs) {
      const split = splitLoads(outputs.array('parts'));
      const vertex = outputs.array('parts').findIndex((cluster) => split.has(cluster));
      if (vertex < 0) return undefined;
      const facts = { output: 'parts', index: vertex, observed: outputs.array('parts')[vertex] };
      const observed = `vertex ${vertex} is in cluster ${facts.observed}, and others lie below it`;
      return { expected: 'only clusters that were not split hold vertices', observed, facts, vertices: [vertex] };
    },
  },
};

// Not promised: that clusters end below the load or above the density. Those only say when splitting stops.
export const clustering = defineProperty({
  id: 'mapping/clusters',
  summary: 'On a variable-sized target, the clusters are the leaves of a tree of halvings.',
  routine: 'graphMap',
  runs: 400,
  mediumRuns: 3,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true }),
    target: choiceInput(['archVcmplt', 'archVhcub'], (target) => target),
    builder: choiceInput(['mapping', 'cluster', 'cluster'], () => 'a clustering strategy'),
    strategy: strategyInput('mapping'),
    maxLoad: numberInput(1, 1000),
    minDensity: choiceInput([1, 0.75, 0.5, 0.25, 0]),
  },
  calls({ graph, target, builder, strategy, maxLoad, minDensity }) {
    const { flags = [], imbalance = 0.05 } = strategy.kind === 'built' ? strategy : {};
    const clusterStrategy = call('stratGraphClusterBuild', { flags: flagBits(flags), maxLoad, minDensity, imbalance });
    return [
      ...buildGraph(graph),
      call('archInit'),
      call(target),
      call('archVar', {}, { result: 'variable', optional: true }),
      call('archName', {}, { result: 'name', optional: true }),
      ...(builder === 'cluster' ? [call('stratInit'), clusterStrategy] : mappingStrategy(strategy, 1)),
      call('graphMap'),
    ];
  },
  clauses: {
    description: {
      basis: 'implied',
      routine: 'archVar',
      promise: 'The architecture tells its type, and that its size is variable.',
      check: ({ target }, outputs) =>
        checkEqual('archVar', outputs.number('variable'), 1) ??
        checkEqual('the name', outputs.value('name'), target === 'archVcmplt' ? 'varcmplt' : 'varhcub'),
    },
    ...treeClauses,
    'light-clusters-stay': {
      basis: 'documented',
      routine: 'stratGraphClusterBuild',
      promise: 'A cluster whose load is below the maximum is not split.',
      check({ graph, builder, maxLoad }, outputs) {
        if (builder !== 'cluster') return undefined;
        const light = [...splitLoads(outputs.array('parts'), graph.vertexLoads)].find(([, load]) => load < maxLoad);
        if (!light) return undefined;
        const [cluster, load] = light;
        return {
          expected: `cluster ${cluster}, of load ${load}, stays whole`,
          observed: 'it was split',
          facts: { output: 'the loads of the split clusters', index: cluster, min: maxLoad, observed: load },
        };
      },
    },
  },
});

/** Scotch starts with room for 1,023 clusters, and moves its arrays each time that it needs a quarter more. */
const MANY = { fewest: 1024, most: 1800 };

export const manyClusters = defineProperty({
  id: 'mapping/many-clusters',
  summary: 'So they are when a grid is split into more than a thousand.',
  routine: 'graphMap',
  runs: 8,
  inputs: {
    vertices: numberInput(MANY.fewest, MANY.most),
    rowLength: numberInput(1, 40),
    target: choiceInput(['archVcmplt', 'archVhcub', 'archVhcub'], (target) => target),
    ...recursionInputs,
  },
  shown: recursionShown,
  calls: ({ vertices, rowLength, target, ...recursion }) => [
    ...buildGraph(graphFromEdges(vertices, gridEdges(vertices, rowLength))),
    call('archInit'),
    call(target),
    call('stratInit'),
    call('stratGraphMap', { source: recursionText(recursion, 'g') }),
    call('graphMap'),
  ],
  clauses: treeClauses,
});

export const clusterChoice = defineProperty({
  id: 'mapping/cluster-choice',
  summary: 'So they are after a choice between so many clusters and a few.',
  routine: 'graphMap',
  runs: 4,
  inputs: {
    vertices: numberInput(MANY.most, 2 * MANY.most),
    rowLength: numberInput(1, 40),
    first: choiceInput(['many', 'many', 'few']),
  },
  shown: { first: null, strategy: 'stratGraphMap.source' },
  calls({ vertices, rowLength, first }) {
    const rivals = ['r{sep=g}', 'r{sep=/(vert>500)?g;}'];
    return [
      ...buildGraph(graphFromEdges(vertices, gridEdges(vertices, rowLength))),
      call('archInit'),
      call('archVcmplt'),
      call('stratInit'),
      call('stratGraphMap', { source: (first === 'many' ? rivals : rivals.toReversed()).join('|') }),
      call('graphMap'),
    ];
  },
  clauses: treeClauses,
});

function gridEdges(vertices: number, rowLength: number): Edge[] {
  return Array.from({ length: vertices }, (_, vertex): Edge[] => [
    ...(vertex >= rowLength ? [[vertex - rowLength, vertex] as const] : []),
    ...(vertex % rowLength > 0 ? [[vertex - 1, vertex] as const] : []),
  ]).flat();
}

/** The load of each cluster that was split. It is empty if a cluster's number is too large for a double. */
function splitLoads(clusters: readonly number[], vertexLoads?: readonly number[]): Map<number, number> {
  const loads = new Map<number, number>();
  if (!clusters.every(Number.isSafeInteger)) return loads;
  clusters.forEach((cluster, vertex) => {
    for (let above = Math.floor(cluster / 2); above >= 1; above = Math.floor(above / 2))
      loads.set(above, (loads.get(above) ?? 0) + (vertexLoads?.[vertex] ?? 1));
  });
  return loads;
}
