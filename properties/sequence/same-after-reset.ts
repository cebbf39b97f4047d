import { type Clause, manualSection, type RoutineName } from '../../src/property/index.ts';
import { checkSameOutputs } from '../tasks/task.ts';

/** The outputs under `before` and `after` agree. `repeated` names the routine that gave both. */
export function sameAfterReset<Inputs>(repeated: (inputs: Inputs) => RoutineName): Clause<Inputs> {
  return {
    basis: 'documented',
    section: manualSection('8.20.2'),
    promise: 'Two equal calls that a reset separates give the same result.',
    check(inputs, outputs) {
      const difference = checkSameOutputs(outputs, 'before', 'after');
      return difference && { ...difference, routine: repeated(inputs) };
    },
  };
}
