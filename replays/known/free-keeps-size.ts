import { graphReuse } from '../../properties/graph/reuse.ts';
import { edgeCount, excuse, vertexCount } from '../../src/property/index.ts';

export default [
  excuse(
    graphReuse,
    ['like-new'],
    ({ graph }, outputs) =>
      outputs.number('freed.vertexCount') === vertexCount(graph) &&
      outputs.number('freed.arcCount') === 2 * edgeCount(graph),
  ),
];
