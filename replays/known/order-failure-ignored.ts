import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { avoid } from '../../src/property/index.ts';
import { builtStrategyOrderings, hasHeavyLoner } from '../shared/mesh-ordering.ts';
import { avoidLoadedMinimumDegree } from '../shared/sequence-strategies.ts';
import { mayFailInLeaf, mayFailInMinimumDegree } from '../shared/strategy-ordering.ts';

export default [
  ...builtStrategyOrderings.map((property) => avoid(property, ({ mesh }) => hasHeavyLoner(mesh))),
  ...[mayFailInMinimumDegree, mayFailInLeaf].map((mayFail) => avoid(orderingStrings, mayFail)),
  ...avoidLoadedMinimumDegree,
];
