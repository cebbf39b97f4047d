import { mappingStrings } from '../../properties/strategy/mapping.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { overlapStrings } from '../../properties/strategy/overlap.ts';
import {
  avoid,
  type Graph,
  placedNodes,
  type Sort,
  type StrategyTree,
  subtrees,
  type Trigger,
  type Triggers,
  vertexCount,
  word,
} from '../../src/property/index.ts';

/** What a multilevel mapping takes when its string says nothing. */
const DEFAULT_COARSENING = { vert: '100', rat: '0.8' };

/** A case, with a way to find the nodes of its string by their words. */
interface Partitioning {
  readonly graph: Graph;
  readonly partCount: number;
  nodes(...words: string[]): StrategyTree[];
}

export const partitionMethodTriggers: Triggers = {
  'separation-edges-no-context': [
    avoid(orderingStrings, ({ strategy }) => nodesOf(strategy, 'ordering', ['separation e']).some(needsContext)),
    inOverlap(({ nodes, partCount }) => partCount > 1 && nodes('separation e').some(needsContext)),
  ],
  'separation-refiner-cycles': [
    avoid(orderingStrings, ({ strategy }) => nodesOf(strategy, 'ordering', ['separation f']).some(hasNoPassLimit)),
    inOverlap(({ nodes, partCount }) => partCount > 1 && nodes('separation f').some(hasNoPassLimit)),
  ],
  'map-multilevel-frees-domains': inBoth(({ graph, nodes }) => {
    const afterAnother = [
      ...nodes('mapping best').map(({ parts }) => parts!.second!),
      ...nodes('mapping m').map(({ parts }) => parts!.low!),
    ];
    const multilevels = nodes('mapping m').filter((node) => mayCoarsen(graph, node));
    return afterAnother.some((tree) => multilevels.some((node) => holds(tree, node)));
  }),
  'map-refiner-restarts': inBoth(
    (inputs) => inputs.partCount > 1 && inputs.nodes('mapping f').length > 0 && mayCrowdParts(inputs),
  ),
  'overlap-edges-empty-part': [
    inOverlap((inputs) => {
      const { graph, partCount, nodes } = inputs;
      if (partCount === 1 || nodes('overlap e').length === 0) return false;
      if (nodes('overlap m', 'bipartition m').some((node) => mayCoarsen(graph, node))) return true;
      return vertexCount(graph) < 2 * partCount || hasUnevenLoads(graph) || mayCrowdParts(inputs);
    }),
  ],
  'overlap-selection': [inOverlap(({ nodes }) => nodes('overlap best').length > 0)],
  'overlap-empty-side': [
    inOverlap(({ graph, partCount, nodes }) => {
      const comesToThreeParts = (partCount & (partCount - 1)) !== 0 && nodes('overlap r').length > 0;
      const mayBeUneven = hasUnevenLoads(graph) || nodes('overlap m').some((node) => mayCoarsen(graph, node));
      return comesToThreeParts && (mayBeUneven || nodes('separation z', 'separation g', 'separation e').length > 0);
    }),
  ],
};

/** Whether a first mapping may use fewer parts than it could. */
function mayCrowdParts({ graph, nodes }: Partitioning): boolean {
  const mayBeUneven = hasUnevenLoads(graph) || nodes('bipartition m').some((node) => mayCoarsen(graph, node));
  if (mayBeUneven && nodes('bipartition g').length > 0) return true;
  return nodes('bipartition z').length > 0 || nodes('mapping m').some((node) => mayCoarsen(graph, node));
}

function mayCoarsen(graph: Graph, { values }: StrategyTree): boolean {
  const { vert, rat } = { ...DEFAULT_COARSENING, ...values };
  return Number(rat) > 0.5 && vertexCount(graph) * Number(rat) >= Math.max(2, Number(vert));
}

/** Of the methods that can start a bipartition, only g and z use neither random numbers nor threads. Refiners may. */
function needsContext({ parts }: StrategyTree): boolean {
  return subtrees(parts!.strat!).some(({ name }) => name.length === 1 && name !== 'g' && name !== 'z');
}

function hasNoPassLimit({ values }: StrategyTree): boolean {
  return values?.pass === '-1' || values?.pass === '0';
}

function hasUnevenLoads({ vertexLoads = [] }: Graph): boolean {
  return vertexLoads.some((load) => load !== vertexLoads[0]);
}

function holds(tree: StrategyTree, node: StrategyTree): boolean {
  return tree === node || Object.values(tree.parts ?? {}).some((part) => holds(part, node));
}

function nodesOf(tree: StrategyTree, top: Sort, words: readonly string[]): StrategyTree[] {
  return placedNodes(tree, top).flatMap(({ node, sort }) => (words.includes(word(sort, node.name)) ? [node] : []));
}

function inOverlap(applies: (inputs: Partitioning) => boolean): Trigger {
  return avoid(overlapStrings, (inputs) =>
    applies({ ...inputs, nodes: (...words) => nodesOf(inputs.strategy, 'overlap', words) }),
  );
}

function inBoth(applies: (inputs: Partitioning) => boolean): Trigger[] {
  return [
    avoid(mappingStrings, (inputs) =>
      applies({ ...inputs, nodes: (...words) => nodesOf(inputs.strategy, 'mapping', words) }),
    ),
    inOverlap(applies),
  ];
}
