import { imbalanceOf } from '../../properties/checks/balance.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { hasFlag, needs64Bits, type Signs, showing, total, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^kgraphMapEx\w*$/, strays: 'reads' };

export default showing(signs, [
  touch(
    partitionCorners,
    ({ graph, partCount, strategy }) =>
      partCount === 1 &&
      hasFlag(strategy, 'BALANCE') &&
      needs64Bits(total(graph.vertexLoads) * (1 + imbalanceOf(strategy))),
  ),
]);
