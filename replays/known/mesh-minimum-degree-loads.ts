import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { compresses } from '../shared/mesh-ordering.ts';

const signs: Signs = {
  diesIn: /^(hmeshOrderHxFill|hallOrderH\w+)$/,
  loopsIn: /^hallOrderH\w+$/,
  strays: 'writes',
  breaks: ['succeeds'],
};

export default showing(signs, [
  touch(
    meshOrderingMethods,
    ({ mesh, leaf, wrapper }) =>
      leaf.startsWith('minimum') &&
      Boolean(mesh.elementLoads || mesh.nodeLoads || (wrapper === 'compression' && compresses(mesh))),
  ),
]);
