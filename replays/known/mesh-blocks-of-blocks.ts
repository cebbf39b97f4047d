import { meshOrderingMethods, UNDISSECTED } from '../../properties/mesh/methods.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { loopsIn: /^hmeshOrderBl$/ };

export default showing(signs, [
  touch(
    meshOrderingMethods,
    ({ mesh, leaf, separator, wrapper }) =>
      wrapper === 'blocks' && (leaf.startsWith('minimum') || (separator !== 'none' && mesh.nodeCount > UNDISSECTED)),
  ),
]);
