import { among, raising } from '../shared/bindings.ts';

export default raising(/^dgraphHalo$/, /^AttributeError: .*'Get_handle'/, among('distributed/'));
