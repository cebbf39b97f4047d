import { showing } from '../../src/property/index.ts';
import { dropsAfter, GARBAGE, touchPrograms } from '../shared/bindings.ts';

export default showing(
  GARBAGE,
  touchPrograms((program) => dropsAfter(program, 'graphMapInit')),
);
