import { among, raising } from '../shared/bindings.ts';

export default raising(/^dgraphFree$/, /^TypeError: .*'comm'/, among('distributed/'));
