import { geometryFile } from '../../properties/files/graph/geometry.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [
  excuseFailedCall(geometryFile, 'graphGeomLoadScot', /inconsistent number of vertices/, ({ variants }) =>
    variants.includes('spare coordinates'),
  ),
];
