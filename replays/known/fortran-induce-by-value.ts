import { fortranInduction } from '../../properties/fortran/sequential.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

// An address serves as the count, so anything may follow.
const signs: Signs = {
  diesIn: /^(SCOTCH_)?graphInduce\w*$/,
  strays: 'writes',
  breaks: ['succeeds', 'same-as-library'],
};

export default showing(signs, [touch(fortranInduction, ({ fortran }) => fortran.startsWith('graphInduce'))]);
