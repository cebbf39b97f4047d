import { dualMeshGraph } from '../../properties/mesh/graphs.ts';
import { excuse } from '../../src/property/index.ts';
import { isLoaded } from '../shared/mesh-files.ts';

export default [
  excuse(
    dualMeshGraph,
    ['accepted'],
    ({ mesh }, outputs) => isLoaded(mesh.elementLoads) && !outputs.arrayOrNull('derived.vertexLoads'),
  ),
];
