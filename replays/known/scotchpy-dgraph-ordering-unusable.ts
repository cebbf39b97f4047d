import { among, raising } from '../shared/bindings.ts';

export default raising(/^dgraphOrderInit$/, /^AttributeError: .*'_ordeptr'/, among('distributed/'));
