import { avoidPrograms, callsOf } from '../shared/scotchpy.ts';

export default avoidPrograms((program) => callsOf(program, 'graphInducePart').length > 0);
