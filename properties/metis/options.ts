import { call, defineProperty } from '../../src/property/index.ts';
import { checkRange } from '../checks/arrays.ts';
import { OPTION_COUNT } from './calls.ts';

export const metisDefaultOptions = defineProperty({
  id: 'metis/default-options',
  summary: 'The default options are all 0: C numbering, the cut as objective, and nothing else.',
  routine: 'metis5SetDefaultOptions',
  single: true,
  runs: 1,
  inputs: {},
  calls: () => [call('metis5SetDefaultOptions', {}, { lengths: { options: OPTION_COUNT } })],
  clauses: {
    'all-zero': {
      basis: 'implied',
      promise: 'Every option is set to 0.',
      check: (_, outputs) => checkRange('options', outputs.array('options'), 0, 0),
    },
  },
});
