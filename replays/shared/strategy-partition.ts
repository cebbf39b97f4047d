import { mappingStrings } from '../../properties/strategy/mapping.ts';
import { overlapStrings } from '../../properties/strategy/overlap.ts';
import {
  type Graph,
  placedNodes,
  type Sort,
  type StrategyTree,
  type Trigger,
  touch,
  vertexCount,
  word,
} from '../../src/property/index.ts';

/** The defaults of a multilevel method. */
const DEFAULT_COARSENING = { vert: '100', rat: '0.8' };

/** A case, with a way to find the nodes of its string by their words. */
interface Partitioning {
  readonly graph: Graph;
  readonly partCount: number;
  nodes(...words: string[]): StrategyTree[];
}

/** Whether a first mapping may use fewer parts than it could. */
export function mayCrowdParts({ graph, nodes }: Partitioning): boolean {
  const mayBeUneven = hasUnevenLoads(graph) || nodes('bipartition m').some((node) => mayCoarsen(graph, node));
  if (mayBeUneven && nodes('bipartition g').length > 0) return true;
  return nodes('bipartition z').length > 0 || nodes('mapping m').some((node) => mayCoarsen(graph, node));
}

export function mayCoarsen(graph: Graph, { values }: StrategyTree): boolean {
  const { vert, rat } = { ...DEFAULT_COARSENING, ...values };
  return Number(rat) > 0.5 && vertexCount(graph) * Number(rat) >= Math.max(2, Number(vert));
}

export function hasUnevenLoads({ vertexLoads = [] }: Graph): boolean {
  return vertexLoads.some((load) => load !== vertexLoads[0]);
}

export function nodesOf(tree: StrategyTree, top: Sort, words: readonly string[]): StrategyTree[] {
  return placedNodes(tree, top).flatMap(({ node, sort }) => (words.includes(word(sort, node.name)) ? [node] : []));
}

export function touchInOverlap(applies: (inputs: Partitioning) => boolean): Trigger {
  return touch(overlapStrings, (inputs) =>
    applies({ ...inputs, nodes: (...words) => nodesOf(inputs.strategy, 'overlap', words) }),
  );
}

export function touchInMappingAndOverlap(applies: (inputs: Partitioning) => boolean): Trigger[] {
  return [
    touch(mappingStrings, (inputs) =>
      applies({ ...inputs, nodes: (...words) => nodesOf(inputs.strategy, 'mapping', words) }),
    ),
    touchInOverlap(applies),
  ];
}
