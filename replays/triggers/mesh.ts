import { checkEqual } from '../../properties/checks/arrays.ts';
import { meshOnFullDisk } from '../../properties/files/full-disk.ts';
import { brokenMesh } from '../../properties/mesh/broken.ts';
import { builtMesh, checkStatistic, meanDeviation } from '../../properties/mesh/build.ts';
import { meshFiles } from '../../properties/mesh/files.ts';
import { dualMeshGraph } from '../../properties/mesh/graphs.ts';
import { columnOf, meshOrderingFiles } from '../../properties/mesh/ordering-files.ts';
import { type Mesh, avoid, excuse, layOutMesh, type Triggers } from '../../src/property/index.ts';
import { meshOrderingTriggers } from './mesh-ordering.ts';

export const meshTriggers: Triggers = {
  ...meshOrderingTriggers,
  'stat-variance': [
    excuse(
      builtMesh,
      ['variance'],
      ({ mesh }, outputs) => !checkStatistic(mesh, outputs, 'Spread', (values) => meanDeviation(values, 1)),
    ),
  ],
  'mesh-check-arc-count': [excuse(brokenMesh, ['refused'], ({ fault }) => fault === 'wrong arc count')],
  'mesh-dual-load-sum': [
    excuse(
      dualMeshGraph,
      ['accepted'],
      ({ mesh }, outputs) => isLoaded(mesh.elementLoads) && !outputs.arrayOrNull('derived.vertexLoads'),
    ),
  ],
  'mesh-save-loads': [
    avoid(meshFiles, ({ mesh, routine }) => routine.includes('Save') && hasLoads(mesh) && !mesh.nodesFirst),
    avoid(meshOnFullDisk, ({ mesh, routine }) => routine === 'meshSave' && hasLoads(mesh) && !mesh.nodesFirst),
  ],
  'mesh-load-unit-loads': [
    avoid(
      meshFiles,
      ({ mesh, routine }) =>
        readsMeshFormat(routine) && hasLoads(mesh) && !mesh.nodesFirst && !isLoaded(mesh.elementLoads),
    ),
  ],
  'mesh-load-labels': [avoid(meshFiles, ({ mesh, routine }) => readsMeshFormat(routine) && mesh.labels !== undefined)],
  'mesh-load-base': [
    excuse(
      meshFiles,
      ['adjacency', 'accepted'],
      ({ mesh, routine, base }) => routine === 'meshLoad' && base === 1 - mesh.base,
    ),
  ],
  'mesh-load-empty-element': [
    excuse(meshFiles, ['accepted'], ({ mesh }) => mesh.elements.some((nodes) => nodes.length === 0)),
  ],
  'mesh-habo-load-sum': [excuse(meshFiles, ['accepted'], ({ routine }) => routine === 'meshGeomLoadHabo')],
  'mesh-geometry-dimensions': [excuse(meshFiles, ['dimensions'], (_, outputs) => outputs.number('dimensions') === 0)],
  'mesh-geometry-base': [
    excuse(
      meshFiles,
      ['succeeds'],
      ({ mesh, dimensions }, _, { facts }) => mesh.base === 1 && dimensions > 0 && facts.call === 'meshGeomLoadScot',
    ),
  ],
  'mesh-order-save-names': [
    excuse(meshOrderingFiles, ['names'], ({ mesh }, outputs) =>
      ['orderingFile', 'mapFile', 'treeFile'].every(
        (file) => !checkEqual(file, columnOf(outputs, file, 0), firstLabels(mesh)),
      ),
    ),
  ],
  'order-save-labelled-ranks': [
    excuse(meshOrderingFiles, ['ranks'], ({ mesh }, outputs) => {
      const labels = firstLabels(mesh);
      const ranks = outputs.array('permutation').map((rank) => labels?.[rank - mesh.base] ?? rank);
      return !checkEqual('ranks', columnOf(outputs, 'orderingFile', 1), ranks);
    }),
  ],
};

function readsMeshFormat(routine: string): boolean {
  return routine === 'meshLoad' || routine === 'meshGeomLoadScot';
}

function hasLoads({ elementLoads, nodeLoads }: Mesh): boolean {
  return Boolean(elementLoads ?? nodeLoads);
}

function isLoaded(loads: readonly number[] = []): boolean {
  return loads.some((load) => load > 1);
}

/** The writers take the first labels of the mesh for those of its nodes. */
function firstLabels(mesh: Mesh): number[] | null {
  return layOutMesh(mesh).labels?.slice(0, mesh.nodeCount) ?? null;
}
