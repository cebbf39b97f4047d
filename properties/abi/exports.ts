import { call, defineProperty } from '../../src/property/index.ts';
import { checkNone, missingRoutines } from '../checks/abi.ts';

// A routine that is exported without its suffix is left to abi/suffix, so that it gives one finding.
export const declaredExports = defineProperty({
  id: 'abi/exports',
  summary: 'The library exports every routine that its header declares.',
  routine: 'version',
  single: true,
  runs: 1,
  inputs: {},
  calls: () => [call('version', {}, { facts: ['header', 'exports'] })],
  clauses: {
    exported: {
      basis: 'implied',
      symptom: 'abi',
      promise: 'A program that calls a declared routine links.',
      check: (_, outputs) =>
        checkNone(
          missingRoutines(outputs),
          'exported',
          'every declared routine is exported',
          'declared but not exported',
        ),
    },
  },
});
