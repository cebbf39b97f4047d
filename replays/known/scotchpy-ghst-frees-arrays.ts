import { showing } from '../../src/property/index.ts';
import { among, callsOf, GARBAGE, touchPrograms } from '../shared/bindings.ts';

export default showing(
  GARBAGE,
  touchPrograms((program) => callsOf(program, 'dgraphGhst').length > 0, among('distributed/')),
);
