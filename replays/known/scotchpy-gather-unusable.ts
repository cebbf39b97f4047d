import { among, raising } from '../shared/bindings.ts';

export default raising(/^dgraph(Gather|Scatter)$/, /^AttributeError: .*'_dgrafptr'/, among('distributed/'));
