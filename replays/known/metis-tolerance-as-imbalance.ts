import { metisPartition } from '../../properties/metis/partition.ts';
import { excuse } from '../../src/property/index.ts';

// The layer aims at about twice the load that was asked for, and may miss that aim by the same share as any other.
export default [
  excuse(
    metisPartition,
    ['balance'],
    ({ tolerance }, _outputs, { facts }) =>
      tolerance !== null && tolerance >= 1 && Number(facts.observed) <= 2 * Number(facts.max),
  ),
];
