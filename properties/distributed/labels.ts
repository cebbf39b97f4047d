import {
  buildDgraph,
  buildGraph,
  type Call,
  call,
  choiceInput,
  defineInput,
  defineProperty,
  distributionInput,
  drawLabels,
  type Graph,
  graphInput,
  type Outputs,
  onEachRank,
  type Share,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkSameGraph, inspectGraph, returnedGraph } from '../checks/returned-graph.ts';
import { assembled, type Distributed, inspectDgraph, ofRank, ranksIn, validDgraph } from './ranks.ts';

const anyGraph = graphInput({ labels: true });

const labelledGraph = defineInput<Graph>({
  ...anyGraph,
  draw(dice, limits) {
    const graph = anyGraph.draw(dice, limits);
    return { labels: drawLabels(dice, vertexCount(graph), graph.base), ...graph };
  },
});

// The manual says that arcs hold global indices. The code reads them as labels, and its users write them so.
export const labelledBuild = defineProperty({
  id: 'distributed/labelled-build',
  summary: 'Pieces with labels make up the graph that was meant, and keep their labels.',
  routine: 'dgraphBuild',
  runs: 40,
  inputs: {
    graph: labelledGraph,
    distribution: distributionInput,
    arcsHold: choiceInput(['indices', 'labels'], () => 'labels in the arcs'),
  },
  calls: ({ graph, distribution, arcsHold }) =>
    onEachRank(graph, distribution, (share) => [
      ...buildLabelled(arcsHold === 'labels' ? withLabelsInArcs(graph) : graph, share),
      call('dgraphData', {}, { prefix: 'dgraph' }),
    ]),
  clauses: {
    'same-graph': {
      basis: 'documented',
      promise:
        'The arcs are the global indices of their ends. Arcs that held labels are translated, or left as they are.',
      check(inputs, outputs) {
        const built = assembled(outputs, ranksIn(inputs), 'dgraph');
        const isKept = inputs.arcsHold === 'labels' && !checkSameGraph(withLabelsInArcs(inputs.graph), built);
        return isKept ? undefined : checkSameGraph(inputs.graph, built);
      },
    },
    'same-labels': {
      basis: 'documented',
      routine: 'dgraphData',
      promise: 'Each vertex has the label that it was given.',
      check: (inputs, outputs) =>
        checkEqual('labels', labelsIn(inputs, outputs, 'dgraph'), inputs.graph.labels ?? null),
    },
  },
});

const USES = ['dgraphGather', 'dgraphInducePart', 'dgraphRedist', 'dgraphBand'] as const;

export const keptLabels = defineProperty({
  id: 'distributed/labels',
  summary: 'The labels of a scattered graph stay with their vertices in each graph that is made from it.',
  routine: 'dgraphScatter',
  runs: 40,
  inputs: { graph: labelledGraph, distribution: distributionInput, use: choiceInput(USES) },
  calls: ({ graph, distribution: { ranks }, use }) =>
    onEachRank(graph, { ranks }, ({ rank }) => [
      ...(rank === 0 ? buildGraph(graph) : []),
      call('dgraphInit'),
      call('dgraphScatter', rank === 0 ? {} : { graph: 'dgraph' }),
      ...inspectDgraph('dgraph'),
      ...wholeCopy(use, graph, ranks, rank),
    ]),
  clauses: {
    'valid-graph': validDgraph('dgraph'),
    scattered: {
      basis: 'implied',
      promise: 'The pieces make up the graph, with its labels.',
      check: checkScattered,
    },
    'labels-kept': {
      basis: 'documented',
      promise: 'A graph that is made from a labelled one has the labels of the original vertices.',
      check(inputs, outputs) {
        const { graph, use } = inputs;
        if (!graph.labels || checkScattered(inputs, outputs)) return undefined;
        const labels =
          use === 'dgraphGather' ? returnedGraph(ofRank(outputs, 0), 'made').labels : labelsIn(inputs, outputs, 'made');
        const violation = checkEqual('the sorted labels', sorted(labels ?? []), sorted(graph.labels));
        return violation && { ...violation, routine: use };
      },
    },
  },
});

/** Its neighbours are such that laying it out writes their labels. */
function withLabelsInArcs(graph: Graph): Graph {
  const { labels, neighbours, base } = graph;
  return labels
    ? { ...graph, neighbours: neighbours.map((around) => around.map((next) => labels[next]! - base)) }
    : graph;
}

function buildLabelled(graph: Graph, share: Share): Call[] {
  return buildDgraph(graph, share).map((one) =>
    one.routine === 'dgraphBuild' ? { ...one, rewritesInputs: true } : one,
  );
}

/** Makes the graph `made`, with all the vertices. */
function wholeCopy(use: (typeof USES)[number], graph: Graph, ranks: number, rank: number): Call[] {
  if (use === 'dgraphGather')
    return rank === 0
      ? [call('graphInit', { graph: 'made' }), call(use, { graph: 'made' }), ...inspectGraph('made')]
      : [call(use, { graph: null })];
  const size = Math.max(0, Math.ceil((vertexCount(graph) - rank) / ranks));
  const own = Array.from({ length: size }, (_, vertex) => vertex);
  const making = {
    dgraphInducePart: call('dgraphInducePart', { parts: own.map(() => 0), part: 0, count: size, induced: 'made' }),
    dgraphRedist: call('dgraphRedist', {
      parts: own.map((vertex) => vertex % ranks),
      permutation: null,
      spareVertices: 0,
      spareArcs: 0,
      moved: 'made',
    }),
    dgraphBand: call('dgraphBand', {
      seedCount: size,
      seeds: { initial: own.map((vertex) => vertex + graph.base) },
      distance: 1,
      band: 'made',
    }),
  };
  return [call('dgraphInit', { dgraph: 'made' }), making[use], ...inspectDgraph('made')];
}

function checkScattered(inputs: Distributed, outputs: Outputs) {
  return (
    checkSameGraph(inputs.graph, assembled(outputs, ranksIn(inputs), 'dgraph')) ??
    checkEqual('labels', labelsIn(inputs, outputs, 'dgraph'), inputs.graph.labels ?? null)
  );
}

function labelsIn(inputs: Distributed, outputs: Outputs, name: string): readonly number[] | null {
  return assembled(outputs, ranksIn(inputs), name).labels ?? null;
}

function sorted(labels: readonly number[]): number[] {
  return labels.toSorted((left, right) => left - right);
}
