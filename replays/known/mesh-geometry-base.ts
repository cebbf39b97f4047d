import { meshFiles } from '../../properties/mesh/files.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [
  excuseFailedCall(meshFiles, 'meshGeomLoadScot', /geometry data not found \(0\)/, ({ mesh }) => mesh.base === 1),
];
