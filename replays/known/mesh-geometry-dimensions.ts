import { meshFiles } from '../../properties/mesh/files.ts';
import { excuse } from '../../src/property/index.ts';

export default [excuse(meshFiles, ['dimensions'], (_, outputs) => outputs.number('dimensions') === 0)];
