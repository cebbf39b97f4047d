import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [
  excuseFailedCall(
    meshOrderingMethods,
    'stratMeshOrder',
    /invalid method name "v"/,
    ({ separator }) => separator === 'nodal graph',
  ),
];
