import { METIS_ERROR } from '../../properties/parmetis/calls.ts';
import { isPowerOfTwo, parmetisOrdering } from '../../properties/parmetis/ordering.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    parmetisOrdering,
    ['success-reported'],
    ({ distribution }, _, { facts }) => !isPowerOfTwo(distribution.ranks) && facts.observed === METIS_ERROR,
  ),
];
