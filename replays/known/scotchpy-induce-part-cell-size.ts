import { showing } from '../../src/property/index.ts';
import { callsOf, GARBAGE, touchPrograms } from '../shared/bindings.ts';

export default showing(
  GARBAGE,
  touchPrograms((program) => callsOf(program, 'graphInducePart').length > 0),
);
