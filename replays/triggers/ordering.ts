import { bijectiveOrdering } from '../../properties/ordering/bijective.ts';
import { componentsOf, type Graph } from '../../src/case/graph.ts';
import { hasFlag } from '../../src/case/strategy.ts';
import { avoid, type Triggers } from '../../src/known/trigger.ts';

/** The builder's strategies compress a graph when merging twins leaves at most this share of its vertices. */
const COMPRESSION_RATIO = 0.7;

export const orderingTriggers: Triggers = {
  'order-compressed-component': [
    avoid(
      bijectiveOrdering,
      ({ graph, strategy }) => hasFlag(strategy, 'DISCONNECTED') && compressesLaterComponent(graph),
    ),
  ],
};

/** Compression writes its ranks from 0, which is only right for the first component. */
function compressesLaterComponent(graph: Graph): boolean {
  const neighbourhood = (vertex: number) => [vertex, ...graph.neighbours[vertex]!].sort((a, b) => a - b).join();
  return componentsOf(graph)
    .slice(1)
    .some((component) => new Set(component.map(neighbourhood)).size <= component.length * COMPRESSION_RATIO);
}
