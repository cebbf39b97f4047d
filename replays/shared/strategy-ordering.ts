// Which subgraphs a method will be given cannot be foreseen, so triggers test how the methods are nested.
import { componentsOf, type Graph, placedNodes, type StrategyTree, vertexCount } from '../../src/property/index.ts';

export function isNamed(...names: string[]): (node: StrategyTree) => boolean {
  return ({ name }) => names.includes(name);
}

export function orderingMethods(tree: StrategyTree): StrategyTree[] {
  return placedNodes(tree, 'ordering').flatMap(({ node, sort }) => (sort === 'ordering' ? [node] : []));
}

/** The ordering methods that lie anywhere within a method of this name. */
export function within(tree: StrategyTree, name: string): StrategyTree[] {
  return orderingMethods(tree)
    .filter(isNamed(name))
    .flatMap((outer) => orderingMethods(outer).slice(1));
}

export function onSubgraphs(graph: Graph, tree: StrategyTree): StrategyTree[] {
  if (vertexCount(graph) < 2) return [];
  return [...within(tree, 'n'), ...(componentsOf(graph).length > 1 ? within(tree, 'o') : [])];
}

export function mayFailInMinimumDegree({ graph, strategy }: { graph: Graph; strategy: StrategyTree }): boolean {
  const isHeavyAndAlone = (load: number, vertex: number) => load > 1 && graph.neighbours[vertex]!.length === 0;
  if (within(strategy, 'c').some(isNamed('d'))) return true;
  return orderingMethods(strategy).some(isNamed('d')) && graph.vertexLoads?.some(isHeavyAndAlone) === true;
}

/** Dissection ignores the failure of a leaf, whose ranks are then used unwritten. The method o frees unset blocks. */
export function mayFailInLeaf({ graph, strategy }: { graph: Graph; strategy: StrategyTree }): boolean {
  const loaded = graph.vertexLoads?.some((load) => load > 1) ? undefined : within(strategy, 'c');
  const leaves = [...within(strategy, 'n'), ...onSubgraphs(graph, strategy)];
  return leaves.some((node) => node.name === 'd' && (!loaded || loaded.includes(node)));
}
