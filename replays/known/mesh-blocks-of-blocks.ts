import { meshOrderingMethods, UNDISSECTED } from '../../properties/mesh/methods.ts';
import { avoid } from '../../src/property/index.ts';

export default [
  avoid(
    meshOrderingMethods,
    ({ mesh, leaf, separator, wrapper }) =>
      wrapper === 'blocks' && (leaf.startsWith('minimum') || (separator !== 'none' && mesh.nodeCount > UNDISSECTED)),
  ),
];
