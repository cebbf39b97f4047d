import { type Signs, showing } from '../../src/property/index.ts';
import { callsOf, touchPrograms } from '../shared/scotchpy.ts';

const signs: Signs = { strays: 'writes', breaks: ['valid-graph', 'same-graph'] };

export default showing(
  signs,
  touchPrograms((program) => callsOf(program, 'graphInducePart').length > 0),
);
