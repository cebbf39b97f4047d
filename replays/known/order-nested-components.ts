import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { type Signs, showing, touch, vertexCount } from '../../src/property/index.ts';
import { isNamed, within } from '../shared/strategy-ordering.ts';

const signs: Signs = { diesIn: /^orderPeri$/, strays: 'writes' };

export default showing(signs, [
  touch(orderingStrings, ({ graph, strategy }) => vertexCount(graph) > 1 && within(strategy, 'n').some(isNamed('o'))),
]);
