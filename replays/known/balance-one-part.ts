import { imbalanceOf } from '../../properties/checks/balance.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { avoid, hasFlag, needs64Bits, total } from '../../src/property/index.ts';

export default [
  avoid(
    partitionCorners,
    ({ graph, partCount, strategy }) =>
      partCount === 1 &&
      hasFlag(strategy, 'BALANCE') &&
      needs64Bits(total(graph.vertexLoads) * (1 + imbalanceOf(strategy))),
  ),
];
