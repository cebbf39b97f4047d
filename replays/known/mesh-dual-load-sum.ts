import { dualMeshGraph } from '../../properties/mesh/graphs.ts';
import { excuse } from '../../src/property/index.ts';
import { isRefusedWith } from '../shared/failed-calls.ts';
import { isLoaded } from '../shared/mesh-files.ts';

export default [
  excuse(
    dualMeshGraph,
    ['accepted'],
    ({ mesh }, outputs, failure) =>
      isLoaded(mesh.elementLoads) &&
      !outputs.arrayOrNull('derived.vertexLoads') &&
      isRefusedWith(outputs, failure, /invalid vertex load sum/),
  ),
];
