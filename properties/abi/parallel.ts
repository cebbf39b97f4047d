import {
  type Clause,
  call,
  defineProperty,
  Outputs,
  PARALLEL_SIZE_ROUTINES,
  type Property,
  type Value,
} from '../../src/property/index.ts';
import { checkPrototypes } from '../checks/prototypes.ts';
import { abridged } from '../checks/violations.ts';
import { declaredExports } from './exports.ts';
import { checkSizes } from './header.ts';
import { parseHeader, withoutComments } from './parse-header.ts';
import { suffixedExports } from './suffix.ts';

// The header says which routines there are, so `dmesh*` are audited in the releases that have them.
export const parallelHeader = defineProperty({
  id: 'abi/parallel-header',
  summary: 'PT-Scotch exports every routine of ptscotch.h, with the sizes and the types that it declares.',
  routine: 'dgraphSizeof',
  single: true,
  needsMpi: true,
  runs: 1,
  inputs: {},
  calls: () => [
    call('version', {}, { rank: 0, facts: ['header', 'parallelHeader', 'exports', 'parallelExports'] }),
    ...Object.values(PARALLEL_SIZE_ROUTINES).map((routine) => call(routine, {}, { result: routine, ifExported: true })),
  ],
  clauses: {
    ...clausesOf(declaredExports, asDeclared),
    'same-sizes': {
      basis: 'documented',
      symptom: 'abi',
      promise: 'Each opaque structure has the size that the header gives it.',
      check: (_, outputs) => checkSizes(asDeclared(outputs), PARALLEL_SIZE_ROUTINES),
    },
    'types-defined': {
      basis: 'implied',
      symptom: 'abi',
      promise: 'Each type that ptscotch.h names is defined there or in scotch.h, so a program can include it.',
      check(_, outputs) {
        const types = undefinedTypes(outputs).join(', ');
        if (!types) return undefined;
        const facts = { output: 'parallelHeader', observed: abridged(types) };
        return { expected: 'every type is defined', observed: `these are not: ${types}`, facts };
      },
    },
    prototypes: {
      basis: 'implied',
      symptom: 'abi',
      promise: 'Each routine is declared with the types that scotch-check calls it with.',
      check: (_, outputs) => checkPrototypes(parseHeader(outputs.text('rank0.parallelHeader'))),
    },
  },
});

export const parallelSuffix = defineProperty({
  id: 'abi/parallel-suffix',
  summary: 'A suffixed PT-Scotch gives every routine its suffix, and shares no symbol with the other width.',
  routine: 'dgraphSizeof',
  single: true,
  needsMpi: true,
  runs: 1,
  inputs: {},
  calls: () => [call('version', {}, { rank: 0, facts: ['suffix', 'parallelExports', 'otherParallelExports'] })],
  clauses: clausesOf(suffixedExports, asSuffixed),
});

export function undefinedTypes(outputs: Outputs): string[] {
  const sequential = withoutComments(outputs.text('rank0.header'));
  const parallel = withoutComments(outputs.text('rank0.parallelHeader'));
  const typesIn = (code: string) => code.match(/\bSCOTCH_[A-Z][a-z]\w*/g) ?? [];
  const definitions = parallel.match(/\bSCOTCH_\w+\s*;|#\s*define\s+\w+/g) ?? [];
  const defined = new Set(typesIn([sequential, ...definitions].join(' ')));
  return [...new Set(typesIn(parallel))].filter((type) => !defined.has(type)).sort();
}

/** A program links to both libraries, so either may export what `ptscotch.h` declares. */
function asDeclared(outputs: Outputs): Outputs {
  const own = outputs.under('rank0');
  const exports = `${own.text('exports')} ${own.text('parallelExports')}`;
  return renamed(own, { header: own.value('parallelHeader'), exports });
}

function asSuffixed(outputs: Outputs): Outputs {
  const own = outputs.under('rank0');
  return renamed(own, { exports: own.value('parallelExports'), otherExports: own.value('otherParallelExports') });
}

function renamed(outputs: Outputs, values: Readonly<Record<string, Value>>): Outputs {
  return new Outputs({ ...Object.fromEntries(outputs.names().map((name) => [name, outputs.value(name)])), ...values });
}

/** The clauses of a sequential audit, applied to PT-Scotch's header and exports. */
function clausesOf({ clauses }: Property, view: (outputs: Outputs) => Outputs): Record<string, Clause<object>> {
  const overView = (clause: Property['clauses'][number][1]): Clause<object> => ({
    ...(clause as Clause<object>),
    check: (_, outputs) => clause.check({ seed: 0 }, view(outputs)),
  });
  return Object.fromEntries(clauses.map(([name, clause]) => [name, overView(clause)]));
}
