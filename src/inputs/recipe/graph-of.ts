import type { Graph } from '../../model/graph/graph.ts';
import { elementsOfNodes, type Mesh } from '../../model/graph/mesh.ts';
import { expanded, expandedMesh } from './expanded.ts';

/** The graph of a case. That of a mesh joins its nodes, which come first, to its elements. */
export function graphOf(inputs: object): Graph | undefined {
  const {
    graph,
    mesh: stored,
    architecture,
  } = inputs as { graph?: Graph; mesh?: Mesh; architecture?: { graph?: Graph } };
  if (!stored) return graph ? expanded(graph) : architecture?.graph;
  const mesh = expandedMesh(stored);
  const ofNodes = elementsOfNodes(mesh).map((elements) => elements.map((element) => mesh.nodeCount + element));
  return { base: mesh.base, neighbours: [...ofNodes, ...mesh.elements] };
}
