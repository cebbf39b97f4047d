import { matrixMarketFile } from '../../properties/files/graph/foreign.ts';
import { matrixColumns } from '../../properties/files/graph/foreign-text.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

// The reader fails unless something follows the two indices of each entry.
export default [
  excuseFailedCall(
    matrixMarketFile,
    'graphGeomLoadMmkt',
    /bad input \(4\)/,
    ({ graph, variants }) =>
      variants.includes('no final newline') &&
      !variants.includes('values') &&
      !variants.includes('wide spacing') &&
      matrixColumns(graph, variants).some(({ length }) => length > 0),
  ),
];
