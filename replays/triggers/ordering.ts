import { bijectiveOrdering } from '../../properties/ordering/bijective.ts';
import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { orderingFiles } from '../../properties/ordering/files.ts';
import { listOrdering } from '../../properties/ordering/list.ts';
import { stepwiseOrdering } from '../../properties/ordering/stepwise.ts';
import { overlapCorners } from '../../properties/partition/overlap.ts';
import {
  avoid,
  componentsOf,
  excuse,
  type Graph,
  hasFlag,
  markedVertices,
  type Strategy,
  type Triggers,
  total,
  vertexCount,
} from '../../src/property/index.ts';

/** The builder's strategies compress a graph when merging twins leaves at most this share of its vertices. */
const COMPRESSION_RATIO = 0.7;

/** They leave a lighter graph in its natural order. */
const LEAST_LOAD_FOR_MINIMUM_FILL = 15;

/** At two cells for each unit of load, a heavier graph may not fit in a worker. */
const MOST_LOAD_IN_MEMORY = 2 ** 24;

/** They separate a graph of up to this many vertices without coarsening it, and so without a band graph. */
const COARSEST_SIZE = 100;

const ORDERING_CLAUSES = ['permutation', 'inverse', 'block-count'];

interface Ordering {
  readonly graph: Graph;
  readonly strategy: Strategy;
}

export const orderingTriggers: Triggers = {
  'order-compressed-component': [
    avoid(bijectiveOrdering, compressesLaterComponent),
    avoid(stepwiseOrdering, compressesLaterComponent),
    avoid(cornerOrdering, compressesLaterComponent),
    avoid(orderingFiles, compressesLaterComponent),
    avoid(listOrdering, (inputs) => compressesLaterComponent(inputs, markedVertices(inputs.graph, 'listed'))),
  ],
  'order-nothing-fails': [
    excuse(listOrdering, ['succeeds'], ({ graph }) => markedVertices(graph, 'listed').length === 0),
    excuse(cornerOrdering, ['succeeds'], ({ graph }) => vertexCount(graph) === 0),
  ],
  'order-nothing-unwritten': [
    excuse(listOrdering, ORDERING_CLAUSES, ({ graph }) => markedVertices(graph, 'listed').length === 0),
    excuse(cornerOrdering, ORDERING_CLAUSES, ({ graph }) => vertexCount(graph) === 0),
  ],
  'order-nothing-overruns': [
    excuse(
      cornerOrdering,
      ['within-bounds'],
      ({ graph }, _outputs, { facts: { output, index } }) =>
        vertexCount(graph) === 0 && ((output === 'ranges' && index === 1) || (output === 'tree' && index === 0)),
    ),
  ],
  'order-check-components': [
    excuse(stepwiseOrdering, ['passes-check'], (inputs) => orderedComponents(inputs).length > 2),
    excuse(
      listOrdering,
      ['passes-check'],
      (inputs) => orderedComponents(inputs, markedVertices(inputs.graph, 'listed')).length > 2,
    ),
  ],
  'order-zero-load': [
    avoid(cornerOrdering, (inputs) => usesMinimumFill(inputs) && inputs.graph.vertexLoads?.includes(0) === true),
  ],
  'order-huge-loads': [
    avoid(cornerOrdering, (inputs) => usesMinimumFill(inputs) && total(inputs.graph.vertexLoads) > MOST_LOAD_IN_MEMORY),
  ],
  'separation-load-overflow': [
    avoid(cornerOrdering, ({ graph }) => vertexCount(graph) > COARSEST_SIZE && total(graph.vertexLoads) > 2 ** 62),
    // With overlap, each side's load is multiplied by the number of parts that the other is to get.
    avoid(
      overlapCorners,
      ({ graph, partCount }) => vertexCount(graph) > COARSEST_SIZE && total(graph.vertexLoads) * partCount > 2 ** 63,
    ),
  ],
  'order-save-labelled-ranks': [
    excuse(orderingFiles, ['saved-ranks'], ({ graph: { labels, base } }, outputs) => {
      if (!labels) return false;
      const lines = outputs.array('permutation').map((rank, vertex) => `${labels[vertex]}\t${labels[rank - base]}\n`);
      return outputs.text('rankFile') === `${labels.length}\n${lines.join('')}`;
    }),
  ],
  'order-load-labels': [excuse(orderingFiles, ['loads'], ({ graph }) => graph.labels !== undefined)],
  'order-load-unsorted': [
    excuse(orderingFiles, ['loads'], ({ graph, lines }) => lines !== 'in order' && vertexCount(graph) > 1),
  ],
};

function usesMinimumFill({ graph, strategy }: Ordering): boolean {
  return !hasFlag(strategy, 'LEAFSIMPLE') && total(graph.vertexLoads) >= LEAST_LOAD_FOR_MINIMUM_FILL;
}

/** Compression writes its ranks from 0, which is only right for the first component. */
function compressesLaterComponent(inputs: Ordering, list?: readonly number[]): boolean {
  const { graph } = inputs;
  const neighbourhood = (vertex: number) => [vertex, ...graph.neighbours[vertex]!].sort((a, b) => a - b).join();
  return orderedComponents(inputs, list)
    .slice(1)
    .some((component) => new Set(component.map(neighbourhood)).size <= component.length * COMPRESSION_RATIO);
}

/** The components that the strategy orders one by one. */
function orderedComponents({ graph, strategy }: Ordering, list?: readonly number[]): number[][] {
  if (!hasFlag(strategy, 'DISCONNECTED')) return [];
  return list && list.length < vertexCount(graph) ? listedComponents(graph, list) : componentsOf(graph);
}

function listedComponents({ neighbours }: Graph, list: readonly number[]): number[][] {
  const places = new Map(list.map((vertex, place) => [vertex, place]));
  const induced = list.map((vertex) => neighbours[vertex]!.flatMap((next) => places.get(next) ?? []));
  return componentsOf({ base: 0, neighbours: induced }).map((component) => component.map((place) => list[place]!));
}
