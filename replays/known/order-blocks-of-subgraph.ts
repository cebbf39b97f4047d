import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { onSubgraphs, within } from '../shared/strategy-ordering.ts';

const signs: Signs = { diesIn: /^hgraphOrderBl$/, strays: 'writes' };

export default showing(signs, [
  touch(orderingStrings, ({ graph, strategy }) => {
    // Compression gives a graph loads of its own.
    const loaded = graph.vertexLoads ? undefined : within(strategy, 'c');
    return onSubgraphs(graph, strategy).some((node) => node.name === 'b' && (!loaded || loaded.includes(node)));
  }),
]);
