import { nodalGraph } from '../../properties/checks/dual.ts';
import { componentsOf, elementsOfNodes, type Mesh, type Signs, showing, touch } from '../../src/property/index.ts';
import { builtStrategyOrderings, isDissected } from '../shared/mesh-ordering.ts';

/** A node in more elements than this is a hub. */
const QUIET_HOLDERS = 3;

/** An element of more nodes than this is a hub. */
const SMALL_ELEMENT = 4;

/** Measured on 4,000 large meshes: without their hubs, none of the 475 that stall has fewer than 91 pieces. */
const MOST_PIECES = 80;

const signs: Signs = { loopsIn: /^vmeshSeparateMl2?$/ };

export default showing(
  signs,
  builtStrategyOrderings.map((property) => touch(property, ({ mesh }) => cannotCoarsen(mesh))),
);

/**
 * Coarsening must get down to 100 nodes, but leaves at least one of each piece. Hubs may split pieces too: a separator
 * takes a node of many elements, and a large element grows too heavy to be matched. Which hubs do so depends on the
 * seed, so all are taken to.
 */
function cannotCoarsen(mesh: Mesh): boolean {
  if (!isDissected(mesh)) return false;
  const holders = elementsOfNodes(mesh);
  const isQuiet = (node: number) => holders[node]!.length <= QUIET_HOLDERS;
  const elements = mesh.elements.filter((nodes) => nodes.length <= SMALL_ELEMENT).map((nodes) => nodes.filter(isQuiet));
  const pieces = componentsOf(nodalGraph({ ...mesh, elements })).filter((nodes) => nodes.some(isQuiet));
  return pieces.length > MOST_PIECES;
}
