import { type Signs, showing } from '../../src/property/index.ts';
import { touchParallelString } from '../shared/parallel-strings.ts';

const signs: Signs = { loopsIn: /^\wdgraph\w+St$/, strays: 'reads' };

export default showing(
  signs,
  touchParallelString(
    ({ distribution }, uses) =>
      distribution.ranks > 1 && uses('dbipartition proc', 'dordering proc', 'dseparation proc'),
  ),
);
