import { meshOrderingAllocations, orderingAllocations } from '../../properties/allocation/ordering.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { builtStrategyOrderings, hasHeavyLoner } from '../shared/mesh-ordering.ts';
import { touchLoadedMinimumDegree } from '../shared/sequence-strategies.ts';
import { mayFailInLeaf, mayFailInMinimumDegree } from '../shared/strategy-ordering.ts';

const signs: Signs = { diesIn: /^orderPeri$/, strays: 'writes' };

const inMethods = showing(signs, [
  ...builtStrategyOrderings.map((property) => touch(property, ({ mesh }) => hasHeavyLoner(mesh))),
  ...[mayFailInMinimumDegree, mayFailInLeaf].map((mayFail) => touch(orderingStrings, mayFail)),
  ...touchLoadedMinimumDegree,
]);

const inAllocations = showing({ diesIn: /^orderPeri$/, after: /./ }, [
  touch(orderingAllocations, () => true),
  touch(meshOrderingAllocations, () => true),
]);

export default [...inMethods, ...inAllocations];
