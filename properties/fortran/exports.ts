import {
  type Clause,
  type CRoutineName,
  call,
  cName,
  defineProperty,
  manualSection,
  PT_SCOTCH_SECTIONS,
  SCOTCH_SECTIONS,
} from '../../src/property/index.ts';
import { checkNone } from '../checks/abi.ts';

/** The manual gives these to C alone. */
const ONLY_IN_C = /Alloc$|^memFree$|^graphDump$|metis/;

export const fortranExports = defineProperty({
  id: 'fortran/exports',
  summary: 'Each routine of the manual has its Fortran counterpart.',
  routine: 'version',
  single: true,
  runs: 1,
  inputs: {},
  calls: () => [call('version', {}, { facts: ['exports'] })],
  clauses: { exported: exportedClause(SCOTCH_SECTIONS, ['exports'], manualSection('8.1.2')) },
});

export const parallelFortranExports = defineProperty({
  id: 'fortran/parallel-exports',
  summary: "Each routine of PT-Scotch's manual has its Fortran counterpart.",
  routine: 'dgraphSizeof',
  single: true,
  needsMpi: true,
  runs: 1,
  inputs: {},
  calls: () => [call('version', {}, { rank: 0, facts: ['exports', 'parallelExports'] })],
  clauses: {
    exported: exportedClause(
      PT_SCOTCH_SECTIONS,
      ['rank0.exports', 'rank0.parallelExports'],
      manualSection('7.2.2', 'PT-Scotch'),
    ),
  },
});

// A routine that the build lacks in C too is from a later release, or is left to abi/exports.
function exportedClause(documented: object, facts: readonly string[], section: string): Clause<object> {
  return {
    basis: 'documented',
    section,
    symptom: 'abi',
    promise: 'For each C routine that the manual describes there is a Fortran one, so a program that calls it links.',
    check(_, outputs) {
      const symbols = facts.flatMap((fact) => outputs.text(fact).split(' '));
      const suffix =
        symbols.find((symbol) => symbol.startsWith('SCOTCH_graphInit'))?.slice('SCOTCH_graphInit'.length) ?? '';
      const exported = new Set(symbols);
      const has = (name: string, end = '') => exported.has(name + suffix + end) || exported.has(name + end);
      const missing = (Object.keys(documented) as CRoutineName[])
        .filter((routine) => !ONLY_IN_C.test(routine) && has(cName(routine)))
        .map((routine) => cName(`fortran:${routine}`))
        .filter((wrapper) => !has(wrapper, '_'));
      return checkNone(missing, 'exported', 'every routine has its Fortran counterpart', 'documented but not exported');
    },
  };
}
