import { distributedMappingStrings } from '../../properties/distributed/strings.ts';
import { avoid, wordsOf } from '../../src/property/index.ts';

export default [
  avoid(
    distributedMappingStrings,
    ({ graph, distribution, partCount, strategy }) =>
      graph.base > 0 &&
      distribution.ranks > 1 &&
      partCount > 1 &&
      wordsOf(strategy, 'dmapping').includes('dbipartition z'),
  ),
];
