import { call, defineProperty } from '../../src/property/index.ts';
import { checkNone, collidingSymbols, unsuffixedRoutines } from '../checks/abi.ts';

// Not promised: a suffix on the error routines, which all widths share.
export const suffixedExports = defineProperty({
  id: 'abi/suffix',
  summary: 'A suffixed build gives every routine its suffix, and shares no symbol with the other width.',
  routine: 'version',
  single: true,
  runs: 1,
  inputs: {},
  calls: () => [call('version', {}, { facts: ['suffix', 'exports', 'otherExports'] })],
  clauses: {
    suffixed: {
      basis: 'implied',
      symptom: 'abi',
      promise: 'Every public routine is exported with the suffix.',
      check: (_, outputs) =>
        checkNone(
          unsuffixedRoutines(outputs),
          'not-bare',
          'every public routine has the suffix',
          'exported without it',
        ),
    },
    'no-collision': {
      basis: 'implied',
      symptom: 'abi',
      promise: 'The two widths export no symbol of the same name, so that one program can link to both.',
      check: (_, outputs) =>
        checkNone(collidingSymbols(outputs), 'not-bare', 'no name is in both widths', 'exported by both'),
    },
  },
});
