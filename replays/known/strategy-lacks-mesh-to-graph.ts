import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    meshOrderingMethods,
    ['succeeds'],
    ({ separator }, _, { routine }) => separator === 'nodal graph' && routine === 'SCOTCH_stratMeshOrder',
  ),
];
