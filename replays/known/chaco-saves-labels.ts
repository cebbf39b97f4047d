import { labelsAreIndices } from '../../properties/files/graph/loading.ts';
import { chacoRoundTrip } from '../../properties/files/graph/round-trips.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [excuseFailedCall(chacoRoundTrip, 'graphGeomLoadChac', ({ graph }) => !labelsAreIndices(graph))];
