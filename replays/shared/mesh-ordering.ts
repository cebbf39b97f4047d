import { nodalGraph } from '../../properties/checks/dual.ts';
import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { meshOrdering, meshOrderingCorners } from '../../properties/mesh/ordering.ts';
import { componentsOf, elementsOfNodes, type Mesh, type Trigger, touch } from '../../src/property/index.ts';

/** The built strategy compresses a mesh if that leaves at most this share of its nodes. */
const COMPRESSION_RATIO = 0.7;

/** The built strategy dissects a mesh of more nodes than this. */
const LARGEST_LEAF = 120;

export const builtStrategyOrderings = [meshOrdering, meshOrderingCorners];

export function touchCompressed(applies: (mesh: Mesh) => boolean): Trigger[] {
  return [
    ...builtStrategyOrderings.map((property) => touch(property, ({ mesh }) => applies(mesh) && compresses(mesh))),
    touch(meshOrderingMethods, ({ mesh, wrapper }) => wrapper === 'compression' && applies(mesh) && compresses(mesh)),
  ];
}

export function compresses(mesh: Mesh): boolean {
  return Math.max(1, mergedNodeCount(mesh)) <= Math.floor(mesh.nodeCount * COMPRESSION_RATIO);
}

export function isDissected(mesh: Mesh): boolean {
  return (compresses(mesh) ? mergedNodeCount(mesh) : mesh.nodeCount) > LARGEST_LEAF;
}

/** A node without neighbours that weighs more than 1, by its load or because its whole component merged into it. */
export function hasHeavyLoner(mesh: Mesh): boolean {
  const holders = elementsOfNodes(mesh).map(String);
  const merges = compresses(mesh);
  return componentsOf(nodalGraph(mesh)).some((nodes) =>
    nodes.length === 1
      ? (mesh.nodeLoads?.[nodes[0]!] ?? 1) > 1
      : merges && nodes.every((node) => holders[node] === holders[nodes[0]!]),
  );
}

/** Nodes that are in the same elements merge. Isolated nodes are not counted. */
function mergedNodeCount(mesh: Mesh): number {
  return new Set(elementsOfNodes(mesh).map(String).filter(Boolean)).size;
}
