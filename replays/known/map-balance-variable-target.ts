import { clustering } from '../../properties/mapping/clusters.ts';
import { hasFlag, type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^kgraphMapEx\w*$/, strays: 'reads' };

export default showing(signs, [
  touch(clustering, ({ builder, strategy }) => builder === 'mapping' && hasFlag(strategy, 'BALANCE')),
]);
