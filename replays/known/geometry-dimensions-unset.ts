import { geometryFile } from '../../properties/files/graph/geometry.ts';
import { excuse } from '../../src/property/index.ts';

export default [excuse(geometryFile, ['dimensions'], (_, outputs) => outputs.number('dimensions') === 0)];
