import { elementsOfNodes, type Graph, type Mesh } from '../../src/property/index.ts';

/**
 * One vertex for each element, without loads. Elements of p and q nodes are neighbours when they share a node, and at
 * least min(common, p - 1, q - 1) of them.
 */
export function dualGraph(mesh: Mesh, common: number): Graph {
  const holders = elementsOfNodes(mesh);
  const neighbours = mesh.elements.map((nodes, element) => {
    const shared = new Map<number, number>();
    for (const node of nodes) for (const other of holders[node]!) shared.set(other, (shared.get(other) ?? 0) + 1);
    shared.delete(element);
    const needed = (other: number) => Math.min(common, nodes.length - 1, mesh.elements[other]!.length - 1);
    return [...shared.keys()].filter((other) => shared.get(other)! >= needed(other)).sort(ascending);
  });
  return { base: mesh.base, neighbours };
}

/** One vertex for each node, with its load. Nodes are neighbours when an element holds both. */
export function nodalGraph(mesh: Mesh): Graph {
  const neighbours = elementsOfNodes(mesh).map((holders, node) => {
    const around = new Set<number>();
    for (const element of holders) for (const other of mesh.elements[element]!) around.add(other);
    around.delete(node);
    return [...around].sort(ascending);
  });
  return { base: mesh.base, neighbours, ...(mesh.nodeLoads && { vertexLoads: mesh.nodeLoads }) };
}

function ascending(left: number, right: number): number {
  return left - right;
}
