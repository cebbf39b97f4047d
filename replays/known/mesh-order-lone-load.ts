import { excuse } from '../../src/property/index.ts';
import { builtStrategyOrderings, hasHeavyLoner } from '../shared/mesh-ordering.ts';

export default builtStrategyOrderings.map((property) =>
  excuse(property, ['succeeds'], ({ mesh }) => hasHeavyLoner(mesh)),
);
