import { avoidParallelString } from '../shared/parallel-strings.ts';

export default avoidParallelString(
  ({ distribution }, uses) => distribution.ranks > 1 && uses('dbipartition proc', 'dordering proc', 'dseparation proc'),
);
