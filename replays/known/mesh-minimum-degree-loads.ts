import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { avoid } from '../../src/property/index.ts';
import { compresses } from '../shared/mesh-ordering.ts';

export default [
  avoid(
    meshOrderingMethods,
    ({ mesh, leaf, wrapper }) =>
      leaf.startsWith('minimum') &&
      Boolean(mesh.elementLoads || mesh.nodeLoads || (wrapper === 'compression' && compresses(mesh))),
  ),
];
