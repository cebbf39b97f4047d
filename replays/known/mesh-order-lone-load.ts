import { excuseFailedCall } from '../shared/failed-calls.ts';
import { builtStrategyOrderings, hasHeavyLoner } from '../shared/mesh-ordering.ts';

export default builtStrategyOrderings.map((property) =>
  excuseFailedCall(property, 'meshOrder', /Halmd: internal error \(2\)/, ({ mesh }) => hasHeavyLoner(mesh)),
);
