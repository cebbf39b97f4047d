import { mappingFiles } from '../../properties/mapping/mapping-files.ts';
import { vertexCount } from '../../src/property/index.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default (['graphTabLoad', 'graphMapLoad'] as const).map((routine) =>
  excuseFailedCall(
    mappingFiles,
    routine,
    /bad input \(1\)/,
    ({ graph }, outputs) => vertexCount(graph) === 0 && outputs.text('file').trim() === '0',
  ),
);
