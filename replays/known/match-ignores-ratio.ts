import { checkEqual } from '../../properties/checks/arrays.ts';
import { isThreaded } from '../../properties/checks/one-thread.ts';
import { excuse } from '../../src/property/index.ts';
import { coarsenings } from '../shared/coarsening.ts';

// The call makes the matching that it makes with the ratio 1. Scotch's threads may match otherwise each time.
export default coarsenings.map((property) =>
  excuse(
    property,
    ['match-ratio-met'],
    (inputs, outputs) =>
      isThreaded(inputs) ||
      ['coarseCount', 'mates'].every(
        (name) => !checkEqual(name, outputs.value(`match.${name}`), outputs.value(`free.${name}`)),
      ),
  ),
);
