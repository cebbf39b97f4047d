import { orderingFiles } from '../../properties/ordering/files.ts';
import { excuse, vertexCount } from '../../src/property/index.ts';

export default [excuse(orderingFiles, ['loads'], ({ graph, lines }) => lines !== 'in order' && vertexCount(graph) > 1)];
