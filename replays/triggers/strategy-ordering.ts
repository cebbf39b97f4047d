import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { type StrategyTree, avoid, componentsOf, excuse, type Graph, placedNodes, type Triggers, vertexCount } from '../../src/property/index.ts';

// Which subgraphs a method will be given cannot be foreseen, so these go by how methods are nested.
export const orderingMethodTriggers: Triggers = {
  'order-compressed-component': [
    avoid(orderingStrings, ({ graph, strategy }) => onSubgraphs(graph, strategy).some(({ name }) => name === 'c')),
  ],
  'order-nested-components': [
    avoid(orderingStrings, ({ graph, strategy }) => vertexCount(graph) > 1 && within(strategy, 'n').some(isNamed('o'))),
  ],
  'order-check-components': [
    excuse(orderingStrings, ['passes-check'], ({ graph, strategy }) => {
      if (vertexCount(graph) > 2 && within(strategy, 'n').some(isNamed('o'))) return true;
      return componentsOf(graph).length > 2 && orderingMethods(strategy).some(isNamed('o'));
    }),
  ],
  'order-blocks-of-blocks': [
    avoid(
      orderingStrings,
      ({ graph, strategy }) => vertexCount(graph) > 1 && within(strategy, 'b').some(isNamed(...'bdfno')),
    ),
  ],
  'order-blocks-of-subgraph': [
    avoid(orderingStrings, ({ graph, strategy }) => {
      // Compression gives a graph loads of its own.
      const loaded = graph.vertexLoads ? undefined : within(strategy, 'c');
      return onSubgraphs(graph, strategy).some((node) => node.name === 'b' && (!loaded || loaded.includes(node)));
    }),
  ],
  'order-failure-ignored': [mayFailInMinimumDegree, mayFailInLeaf].map((mayFail) => avoid(orderingStrings, mayFail)),
  'order-minimum-degree-isolated': [
    excuse(orderingStrings, ['succeeds'], mayFailInMinimumDegree),
    avoid(orderingStrings, mayFailInLeaf),
  ],
};

function isNamed(...names: string[]): (node: StrategyTree) => boolean {
  return ({ name }) => names.includes(name);
}

function orderingMethods(tree: StrategyTree): StrategyTree[] {
  return placedNodes(tree, 'ordering').flatMap(({ node, sort }) => (sort === 'ordering' ? [node] : []));
}

/** The ordering methods that lie anywhere within a method of this name. */
function within(tree: StrategyTree, name: string): StrategyTree[] {
  return orderingMethods(tree)
    .filter(isNamed(name))
    .flatMap((outer) => orderingMethods(outer).slice(1));
}

function onSubgraphs(graph: Graph, tree: StrategyTree): StrategyTree[] {
  if (vertexCount(graph) < 2) return [];
  return [...within(tree, 'n'), ...(componentsOf(graph).length > 1 ? within(tree, 'o') : [])];
}

function mayFailInMinimumDegree({ graph, strategy }: { graph: Graph; strategy: StrategyTree }): boolean {
  const isHeavyAndAlone = (load: number, vertex: number) => load > 1 && graph.neighbours[vertex]!.length === 0;
  if (within(strategy, 'c').some(isNamed('d'))) return true;
  return orderingMethods(strategy).some(isNamed('d')) && graph.vertexLoads?.some(isHeavyAndAlone) === true;
}

/** Dissection ignores the failure of a leaf, whose ranks are then used unwritten. The method o frees unset blocks. */
function mayFailInLeaf({ graph, strategy }: { graph: Graph; strategy: StrategyTree }): boolean {
  const loaded = graph.vertexLoads?.some((load) => load > 1) ? undefined : within(strategy, 'c');
  const leaves = [...within(strategy, 'n'), ...onSubgraphs(graph, strategy)];
  return leaves.some((node) => node.name === 'd' && (!loaded || loaded.includes(node)));
}
