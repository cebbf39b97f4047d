import { nodalGraph } from '../../properties/checks/dual.ts';
import { meshOrderingForms } from '../../properties/mesh/forms.ts';
import { meshOrderingMethods, UNDISSECTED } from '../../properties/mesh/methods.ts';
import { meshOrdering, meshOrderingCorners } from '../../properties/mesh/ordering.ts';
import { meshOrderingFiles } from '../../properties/mesh/ordering-files.ts';
import {
  avoid,
  componentsOf,
  elementsOfNodes,
  excuse,
  type Mesh,
  type Trigger,
  type Triggers,
} from '../../src/property/index.ts';

/** The built strategy compresses at this ratio, and dissects above this many nodes. */
const [COMPRESSION_RATIO, LARGEST_LEAF] = [0.7, 120];

/** Measured on 4,000 large meshes: none of the 475 that stall has fewer than 91 pieces when cut by these limits. */
const [QUIET_HOLDERS, SMALL_ELEMENT, MOST_PIECES] = [3, 4, 80];

/** Elements are counted in words of this many bits, which the 64-bit build takes to be twice as wide. */
const WORD = 32;

const built = [meshOrdering, meshOrderingCorners];

export const meshOrderingTriggers: Triggers = {
  'strategy-lacks-mesh-to-graph': [
    excuse(
      meshOrderingMethods,
      ['succeeds'],
      ({ separator }, _, { routine }) => separator === 'nodal graph' && routine === 'SCOTCH_stratMeshOrder',
    ),
  ],
  'mesh-order-lone-load': built.map((property) => excuse(property, ['succeeds'], ({ mesh }) => hasHeavyLoner(mesh))),
  'order-failure-ignored': built.map((property) => avoid(property, ({ mesh }) => hasHeavyLoner(mesh))),
  'mesh-order-endless-coarsening': built.map((property) => avoid(property, ({ mesh }) => cannotCoarsen(mesh))),
  'mesh-coarsen-nodes-first': built.map((property) =>
    avoid(property, ({ mesh }) => Boolean(mesh.nodesFirst) && isDissected(mesh) && !compresses(mesh)),
  ),
  'mesh-separator-element-count': [
    ...built.map((property) => avoid(property, ({ mesh }) => sharesBits(mesh) && isDissected(mesh))),
    avoid(meshOrderingMethods, ({ mesh, separator }) => separator !== 'none' && sharesBits(mesh)),
    avoid(meshOrderingForms, ({ mesh }) => sharesBits(mesh)),
    avoid(meshOrderingFiles, ({ mesh }) => sharesBits(mesh)),
  ],
  'mesh-compress-element-loads': built.map((property) =>
    avoid(
      property,
      ({ mesh }) => Boolean(mesh.nodesFirst && mesh.elementLoads) && compresses(mesh) && isDissected(mesh),
    ),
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

/** Two elements that are a word apart may then both touch a separator, and be counted as one. */
function sharesBits(mesh: Mesh): boolean {
  return mesh.elements.length > WORD && elementsOfNodes(mesh).some((holders) => holders.length > 1);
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
 * Coarsening must get down to 100 nodes, but leaves at least one of each piece. Pieces part at hubs too: a separator
 * takes a busy node, and a large element grows too heavy to be matched. Which do depends on the seed: this is a bound.
 */
function cannotCoarsen(mesh: Mesh): boolean {
  if (!isDissected(mesh)) return false;
  const holders = elementsOfNodes(mesh);
  const isQuiet = (node: number) => holders[node]!.length <= QUIET_HOLDERS;
  const elements = mesh.elements.filter((nodes) => nodes.length <= SMALL_ELEMENT).map((nodes) => nodes.filter(isQuiet));
  const pieces = componentsOf(nodalGraph({ ...mesh, elements })).filter((nodes) => nodes.some(isQuiet));
  return pieces.length > MOST_PIECES;
}
