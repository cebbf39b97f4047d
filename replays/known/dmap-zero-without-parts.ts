import { type Signs, showing } from '../../src/property/index.ts';
import { touchMappingString } from '../shared/parallel-strings.ts';

const signs: Signs = { diesIn: /^kdgraphMapRbAdd(Both|Part)$/ };

export default showing(signs, [
  touchMappingString(
    ({ graph, distribution, partCount }, uses) =>
      graph.base > 0 && distribution.ranks > 1 && partCount > 1 && uses('dbipartition z'),
  ),
]);
