import { nodalGraph } from '../../properties/checks/dual.ts';
import { meshOrderingMethods, UNDISSECTED } from '../../properties/mesh/methods.ts';
import { meshOrdering, meshOrderingCorners } from '../../properties/mesh/ordering.ts';
import { componentsOf } from '../../src/case/graph.ts';
import { elementsOfNodes, type Mesh } from '../../src/case/mesh.ts';
import { avoid, excuse, type Trigger, type Triggers } from '../../src/known/trigger.ts';

/** The built strategy compresses at this ratio, dissects above this many nodes, and coarsens down to that many. */
const [COMPRESSION_RATIO, LARGEST_LEAF, COARSEST] = [0.7, 120, 100];

const HUB = 8;

const built = [meshOrdering, meshOrderingCorners];

export const meshOrderingTriggers: Triggers = {
  'mesh-order-lone-load': built.map((property) => excuse(property, ['succeeds'], ({ mesh }) => hasHeavyLoner(mesh))),
  'mesh-order-endless-coarsening': built.map((property) => avoid(property, ({ mesh }) => cannotCoarsen(mesh))),
  'mesh-coarsen-nodes-first': built.map((property) =>
    avoid(property, ({ mesh }) => Boolean(mesh.nodesFirst) && isDissected(mesh) && !compresses(mesh)),
  ),
  'mesh-compress-loads': avoidCompressed((mesh) => mesh.nodeLoads !== undefined),
  'mesh-compress-isolated': avoidCompressed((mesh) => elementsOfNodes(mesh).some((holders) => holders.length === 0)),
  'mesh-minimum-degree-loads': [
    avoid(
      meshOrderingMethods,
      ({ mesh, leaf, wrapper }) =>
        leaf.startsWith('minimum') &&
        Boolean(mesh.elementLoads || mesh.nodeLoads || (wrapper === 'compression' && compresses(mesh))),
    ),
  ],
  // The elimination stops one node short for each element. Only a last pivot that takes all the rest hides that.
  'mesh-minimum-degree-stops-early': [
    avoid(meshOrderingMethods, ({ mesh, leaf }) => leaf.startsWith('minimum') && mesh.elements.length > 1),
  ],
  'mesh-blocks-of-blocks': [
    avoid(
      meshOrderingMethods,
      ({ mesh, leaf, separator, wrapper }) =>
        wrapper === 'blocks' && (leaf.startsWith('minimum') || (separator !== 'none' && mesh.nodeCount > UNDISSECTED)),
    ),
  ],
};

function avoidCompressed(applies: (mesh: Mesh) => boolean): Trigger[] {
  return [
    ...built.map((property) => avoid(property, ({ mesh }) => applies(mesh) && compresses(mesh))),
    avoid(meshOrderingMethods, ({ mesh, wrapper }) => wrapper === 'compression' && applies(mesh) && compresses(mesh)),
  ];
}

/** Nodes that are in the same elements merge. Isolated nodes are not counted. */
function mergedNodeCount(mesh: Mesh): number {
  return new Set(elementsOfNodes(mesh).map(String).filter(Boolean)).size;
}

function compresses(mesh: Mesh): boolean {
  return Math.max(1, mergedNodeCount(mesh)) <= Math.floor(mesh.nodeCount * COMPRESSION_RATIO);
}

function isDissected(mesh: Mesh): boolean {
  return (compresses(mesh) ? mergedNodeCount(mesh) : mesh.nodeCount) > LARGEST_LEAF;
}

/** A node without neighbours that weighs more than 1, by its load or because its whole component merged into it. */
function hasHeavyLoner(mesh: Mesh): boolean {
  const [holders, merges] = [elementsOfNodes(mesh).map(String), compresses(mesh)];
  return componentsOf(nodalGraph(mesh)).some((nodes) =>
    nodes.length === 1
      ? (mesh.nodeLoads?.[nodes[0]!] ?? 1) > 1
      : merges && nodes.every((node) => holders[node] === holders[nodes[0]!]),
  );
}

/**
 * Coarsening leaves at least a node of each piece. Pieces part at hubs too: a separator takes a busy node, and a large
 * element grows too heavy to be matched. Which ones do depends on the seed, so this is a bound.
 */
function cannotCoarsen(mesh: Mesh): boolean {
  if (!isDissected(mesh)) return false;
  const holders = elementsOfNodes(mesh);
  const isQuiet = (node: number) => holders[node]!.length <= HUB;
  const elements = mesh.elements.filter((nodes) => nodes.length <= HUB).map((nodes) => nodes.filter(isQuiet));
  const pieces = componentsOf(nodalGraph({ ...mesh, elements })).filter((nodes) => nodes.some(isQuiet));
  return pieces.length > COARSEST;
}
