import type { Graph } from '../../model/graph/graph.ts';
import { elementsOfNodes, type Mesh } from '../../model/graph/mesh.ts';
import { expanded } from '../recipe/expand.ts';

/** The graph of a case. That of a mesh joins its nodes, which come first, to its elements. */
export function graphOf(inputs: object): Graph | undefined {
  const { graph, mesh, architecture } = inputs as { graph?: Graph; mesh?: Mesh; architecture?: { graph?: Graph } };
  if (!mesh) return graph ? expanded(graph) : architecture?.graph;
  const ofNodes = elementsOfNodes(mesh).map((elements) => elements.map((element) => mesh.nodeCount + element));
  return { base: mesh.base, neighbours: [...ofNodes, ...mesh.elements] };
}
