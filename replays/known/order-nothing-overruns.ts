import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { excuse, vertexCount } from '../../src/property/index.ts';

export default [
  excuse(
    cornerOrdering,
    ['within-bounds'],
    ({ graph }, _outputs, { facts: { output, index, observed } }) =>
      vertexCount(graph) === 0 &&
      ((output === 'ranges' && index === 1 && observed === graph.base) ||
        (output === 'tree' && index === 0 && observed === -1)),
  ),
];
