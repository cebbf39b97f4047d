import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { excuse, type Signs, showing, touch } from '../../src/property/index.ts';
import { touchLoadedMinimumDegree } from '../shared/sequence-strategies.ts';
import { mayFailInLeaf, mayFailInMinimumDegree } from '../shared/strategy-ordering.ts';

const signs: Signs = { diesIn: /^orderPeri$/, strays: 'writes', breaks: ['succeeds'] };

export default showing(signs, [
  excuse(orderingStrings, ['succeeds'], mayFailInMinimumDegree),
  touch(orderingStrings, mayFailInLeaf),
  ...touchLoadedMinimumDegree,
]);
