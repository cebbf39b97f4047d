import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { excuse, vertexCount } from '../../src/property/index.ts';

export default [
  excuse(
    cornerOrdering,
    ['within-bounds'],
    ({ graph }, _outputs, { facts: { output, index } }) =>
      vertexCount(graph) === 0 && ((output === 'ranges' && index === 1) || (output === 'tree' && index === 0)),
  ),
];
