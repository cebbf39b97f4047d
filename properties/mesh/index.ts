import type { Property } from '../../src/property/index.ts';
import { brokenMesh } from './broken.ts';
import { builtMesh } from './build.ts';
import { meshFiles } from './files.ts';
import { dualMeshGraph, nodalMeshGraph } from './graphs.ts';
import { meshOrderingMethods } from './methods.ts';
import { optionalMeshOutputs } from './optional-outputs.ts';
import { meshOrdering, meshOrderingCorners } from './ordering.ts';
import { meshOrderingFiles } from './ordering-files.ts';
import { meshOrderingVariants } from './ordering-variants.ts';

export const meshProperties: readonly Property[] = [
  builtMesh,
  optionalMeshOutputs,
  brokenMesh,
  nodalMeshGraph,
  dualMeshGraph,
  meshOrdering,
  meshOrderingCorners,
  meshOrderingMethods,
  meshOrderingVariants,
  meshFiles,
  meshOrderingFiles,
];
