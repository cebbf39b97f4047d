import { showing } from '../../src/property/index.ts';
import { among, dropsAfter, GARBAGE, touchPrograms } from '../shared/bindings.ts';

export default showing(
  GARBAGE,
  touchPrograms((program) => dropsAfter(program, 'archSub'), among('mapping/', 'files/', 'sequence/')),
);
