import { call, defineProperty } from '../../src/property/index.ts';
import { abridged } from '../checks/violations.ts';

export const suffixedBuild = defineProperty({
  id: 'abi/suffixed-build',
  summary: 'The source builds with a suffix on its names, if it builds without one.',
  routine: 'version',
  single: true,
  runs: 1,
  inputs: {},
  calls: () => [call('version', {}, { facts: ['suffixFailure'] })],
  clauses: {
    builds: {
      basis: 'implied',
      symptom: 'abi',
      promise: 'The library can be built with SCOTCH_NAME_SUFFIX, so that one program can hold both widths.',
      check(_, outputs) {
        const failure = outputs.text('suffixFailure');
        if (failure === '') return undefined;
        const facts = { output: 'suffixFailure', observed: abridged(failure) };
        return { expected: 'the suffixed build succeeds', observed: failure, facts };
      },
    },
  },
});
