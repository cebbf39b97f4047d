import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { avoid, excuse } from '../../src/property/index.ts';
import { avoidLoadedMinimumDegree } from '../shared/sequence-strategies.ts';
import { mayFailInLeaf, mayFailInMinimumDegree } from '../shared/strategy-ordering.ts';

export default [
  excuse(orderingStrings, ['succeeds'], mayFailInMinimumDegree),
  avoid(orderingStrings, mayFailInLeaf),
  ...avoidLoadedMinimumDegree,
];
