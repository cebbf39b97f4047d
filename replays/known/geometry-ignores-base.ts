import { geometryFile } from '../../properties/files/graph/geometry.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [
  excuseFailedCall(
    geometryFile,
    'graphGeomLoadScot',
    /geometry data not found \(0\)/,
    ({ graph }) => graph.base !== 0 && !graph.labels,
  ),
];
