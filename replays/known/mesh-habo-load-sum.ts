import { meshFiles } from '../../properties/mesh/files.ts';
import { excuse } from '../../src/property/index.ts';
import { isRefusedWith } from '../shared/failed-calls.ts';

export default [
  excuse(
    meshFiles,
    ['accepted'],
    ({ routine }, outputs, failure) =>
      routine === 'meshGeomLoadHabo' && isRefusedWith(outputs, failure, /invalid (element|node) vertex load sum/),
  ),
];
