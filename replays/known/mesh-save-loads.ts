import { meshOnFullDisk } from '../../properties/files/full-disk.ts';
import { meshFiles } from '../../properties/mesh/files.ts';
import { avoid } from '../../src/property/index.ts';
import { hasLoads } from '../shared/mesh-files.ts';

export default [
  avoid(meshFiles, ({ mesh, routine }) => routine.includes('Save') && hasLoads(mesh) && !mesh.nodesFirst),
  avoid(meshOnFullDisk, ({ mesh, routine }) => routine === 'meshSave' && hasLoads(mesh) && !mesh.nodesFirst),
];
