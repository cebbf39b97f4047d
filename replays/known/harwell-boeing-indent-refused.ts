import { harwellBoeingFile } from '../../properties/files/graph/foreign.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [
  excuseFailedCall(harwellBoeingFile, 'graphGeomLoadHabo', /bad input \(2\)/, ({ variants }) =>
    variants.includes('indented cards'),
  ),
];
