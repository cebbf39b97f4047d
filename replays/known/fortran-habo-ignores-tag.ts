import { fortranHarwellBoeing } from '../../properties/fortran/sequential.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

// The case goes on to use vertices that the wrong graph lacks.
const signs: Signs = { diesIn: /^graphInduce\w*$/, strays: 'writes', breaks: ['succeeds', 'same-as-library'] };

export default showing(signs, [touch(fortranHarwellBoeing, ({ variants }) => variants.includes('an earlier matrix'))]);
