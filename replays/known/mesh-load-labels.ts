import { meshFiles } from '../../properties/mesh/files.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { readsMeshFormat } from '../shared/mesh-files.ts';

const signs: Signs = { diesIn: /^meshFree$/, strays: 'writes' };

export default showing(signs, [
  touch(meshFiles, ({ mesh, routine }) => readsMeshFormat(routine) && mesh.labels !== undefined),
]);
