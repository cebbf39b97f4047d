import { labelsAreIndices } from '../../properties/files/graph/loading.ts';
import { matrixMarketRoundTrip } from '../../properties/files/graph/round-trips.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [excuseFailedCall(matrixMarketRoundTrip, 'graphGeomLoadMmkt', ({ graph }) => !labelsAreIndices(graph))];
