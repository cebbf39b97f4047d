import { orderingFiles } from '../../properties/ordering/files.ts';
import { excuse, vertexCount } from '../../src/property/index.ts';
import { isRefusedWith } from '../shared/failed-calls.ts';

export default [
  excuse(
    orderingFiles,
    ['loads'],
    ({ graph, lines }, outputs, failure) =>
      lines !== 'in order' && vertexCount(graph) > 1 && isRefusedWith(outputs, failure, /orderLoad: bad input \(3\)/),
  ),
];
