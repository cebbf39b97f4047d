import { among, raising, sequences } from '../shared/bindings.ts';

export default raising(/^meshLoad$/, /^ValueError: Mesh is not valid/, [...among('mesh/', 'files/mesh'), ...sequences]);
