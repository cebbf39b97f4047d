import { meshFiles } from '../../properties/mesh/files.ts';
import { excuse } from '../../src/property/index.ts';
import { isRefusedWith } from '../shared/failed-calls.ts';

export default [
  excuse(
    meshFiles,
    ['accepted'],
    ({ mesh }, outputs, failure) =>
      mesh.elements.some((nodes) => nodes.length === 0) &&
      isRefusedWith(outputs, failure, /invalid number of isolated element vertices/),
  ),
];
