import { type Clause, call, defineProperty } from '../../src/property/index.ts';
import { checkNone } from '../checks/abi.ts';
import { allOf } from '../checks/violations.ts';
import { ERROR_ROUTINE } from './parse-header.ts';

/** The program brings these: a sanitizer's or a profiler's runtime. */
const INSTRUMENTATION = /^__(\w+san|sanitizer|gcov|llvm)_/;

// Not promised: that the error library is recorded. It is split off so that a program can bring its own.
export const recordedDependencies = defineProperty({
  id: 'abi/dependencies',
  summary: 'Each shared library names the libraries that it calls, such as libm and zlib.',
  routine: 'version',
  single: true,
  runs: 1,
  inputs: {},
  calls: () => [call('version', {}, { facts: ['unrecorded'] })],
  clauses: { recorded: recordedClause('unrecorded') },
});

export const parallelDependencies = defineProperty({
  id: 'abi/parallel-dependencies',
  summary: 'Each shared library of PT-Scotch names the libraries that it calls, such as libscotch and MPI.',
  routine: 'dgraphSizeof',
  single: true,
  needsMpi: true,
  runs: 1,
  inputs: {},
  calls: () => [call('version', {}, { rank: 0, facts: ['parallelUnrecorded'] })],
  clauses: { recorded: recordedClause('rank0.parallelUnrecorded') },
});

function recordedClause(fact: string): Clause<object> {
  return {
    basis: 'implied',
    symptom: 'abi',
    promise: 'A program can link or open the library without knowing what else it needs, the error library aside.',
    check(_, outputs) {
      const violations = outputs
        .text(fact)
        .split('\n')
        .flatMap((line) => {
          const [file, provider, names = ''] = line.split('\t');
          const needed = (names.match(/\S+/g) ?? []).filter(
            (name) => !ERROR_ROUTINE.test(name) && !INSTRUMENTATION.test(name),
          );
          const fault = `needed by ${file}${provider ? ` from ${provider}, which it does not name` : ', and in no library that it names'}`;
          return needed.map((name) =>
            checkNone([name], 'recorded', 'every library that is called is named', fault, file),
          );
        });
      return allOf(violations);
    },
  };
}
