import { fortranBand } from '../../properties/fortran/parallel.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

// An address serves as the count of seeds, so anything may follow.
const signs: Signs = {
  diesIn: /^(SCOTCH_)?dgraphBand\w*$/,
  loopsIn: /^(SCOTCH_)?dgraphBand\w*$/,
  strays: 'writes',
  breaks: ['succeeds', 'same-as-library'],
};

export default showing(signs, [touch(fortranBand, () => true)]);
