import { among, raising, sequences } from '../shared/bindings.ts';

const meshes = [...among('mesh/', 'files/mesh'), ...sequences];

export default raising(/^mesh(Data|Load)$/, /^TypeError: .*'NoneType'/, meshes);
