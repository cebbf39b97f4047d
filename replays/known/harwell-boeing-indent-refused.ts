import { harwellBoeingFile } from '../../properties/files/graph/foreign.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [
  excuseFailedCall(harwellBoeingFile, 'graphGeomLoadHabo', ({ variants }) => variants.includes('indented cards')),
];
