import { metisPartition } from '../../properties/metis/partition.ts';
import { excuse } from '../../src/property/index.ts';

// The layer tolerates one whole target more than it was asked to, and no more.
export default [
  excuse(
    metisPartition,
    ['balance'],
    ({ tolerance }, _outputs, { facts }) =>
      tolerance !== null && tolerance >= 1 && Number(facts.observed) <= Number(facts.max) + Number(facts.expected),
  ),
];
