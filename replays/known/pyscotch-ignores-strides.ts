import { showing } from '../../src/property/index.ts';
import { GARBAGE, touchPrograms } from '../shared/bindings.ts';

export default showing(
  GARBAGE,
  touchPrograms((program) => program[0]!.ways?.arrays === 'strided'),
);
