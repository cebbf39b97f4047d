import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { avoid } from '../../src/property/index.ts';
import { onSubgraphs, within } from '../shared/strategy-ordering.ts';

export default [
  avoid(orderingStrings, ({ graph, strategy }) => {
    // Compression gives a graph loads of its own.
    const loaded = graph.vertexLoads ? undefined : within(strategy, 'c');
    return onSubgraphs(graph, strategy).some((node) => node.name === 'b' && (!loaded || loaded.includes(node)));
  }),
];
