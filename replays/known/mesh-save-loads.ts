import { meshOnFullDisk } from '../../properties/files/full-disk.ts';
import { meshFiles } from '../../properties/mesh/files.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { hasLoads } from '../shared/mesh-files.ts';

const signs: Signs = { diesIn: /^meshSave$/, strays: 'reads', breaks: ['written'] };

export default showing(signs, [
  touch(meshFiles, ({ mesh, routine }) => routine.includes('Save') && hasLoads(mesh) && !mesh.nodesFirst),
  touch(meshOnFullDisk, ({ mesh, routine }) => routine === 'meshSave' && hasLoads(mesh) && !mesh.nodesFirst),
]);
