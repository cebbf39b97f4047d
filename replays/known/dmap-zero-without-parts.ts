import { avoidMappingString } from '../shared/parallel-strings.ts';

export default [
  avoidMappingString(
    ({ graph, distribution, partCount }, uses) =>
      graph.base > 0 && distribution.ranks > 1 && partCount > 1 && uses('dbipartition z'),
  ),
];
