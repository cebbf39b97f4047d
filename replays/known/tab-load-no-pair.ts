import { mappingFiles } from '../../properties/mapping/mapping-files.ts';
import { excuse, vertexCount } from '../../src/property/index.ts';

export default [
  excuse(
    mappingFiles,
    ['succeeds'],
    ({ graph }, _, { routine }) => vertexCount(graph) === 0 && routine === 'SCOTCH_graphTabLoad',
  ),
];
