import { among, raising, sequences } from '../shared/bindings.ts';

export default raising(/^archName$/, /^AttributeError: 'bytes'/, [...among('mapping/', 'files/'), ...sequences]);
