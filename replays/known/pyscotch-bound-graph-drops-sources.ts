import { showing } from '../../src/property/index.ts';
import { dropsAfter, GARBAGE, sequences, touchPrograms } from '../shared/bindings.ts';

export default showing(
  GARBAGE,
  touchPrograms((program) => dropsAfter(program, 'contextBindGraph'), sequences),
);
