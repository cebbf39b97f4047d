import { type Signs, showing } from '../../src/property/index.ts';
import { touchParallelString } from '../shared/parallel-strings.ts';

// The ranks run different methods. They wait there or in the next exchange, or work on what was not meant for them.
const signs: Signs = {
  diesIn: /^(stratTestEval|(bgraphBipart|vgraphSeparate)\w+)$/,
  loopsIn: /^((bdgraphBipart|hdgraphOrder|vdgraphSeparate)St|dorderPerm)$/,
  strays: 'writes',
};

export default showing(
  signs,
  touchParallelString(
    ({ distribution }, uses) =>
      distribution.ranks > 1 && uses('dbipartition proc', 'dordering proc', 'dseparation proc'),
  ),
);
