import {
  type Clause,
  call,
  defineProperty,
  dimensionOf,
  type Fact,
  manualSection,
  type Outputs,
  PARALLEL_SIZE_ROUTINES,
  SIZE_ROUTINES,
  type Violation,
} from '../../src/property/index.ts';
import { parseHeader } from '../abi/parse-header.ts';
import { checkNone } from '../checks/abi.ts';
import { allOf } from '../checks/violations.ts';
import { cConstants, fortranConstants } from './parse-header.ts';

const ALL_SIZE_ROUTINES = { ...SIZE_ROUTINES, ...PARALLEL_SIZE_ROUTINES };
const DOUBLE_BYTES = 8;
const ADDRESS_BYTES = 8;

export const fortranHeader = defineProperty({
  id: 'fortran/header',
  summary: 'scotchf.h has the widths, sizes and constants of the library.',
  routine: 'version',
  single: true,
  runs: 1,
  inputs: {},
  calls: () => sizeCalls(SIZE_ROUTINES, ['header', 'fortranHeader']),
  clauses: {
    ...headerClauses((outputs) => statedIn(outputs, ['header'], 'fortranHeader')),
    'index-reach': {
      basis: 'documented',
      section: manualSection('8.1.5'),
      symptom: 'abi',
      promise: 'An index is as wide as an address, so that the Data routines can give Fortran any array.',
      check: (_, outputs) => {
        const width = parseHeader(outputs.text('header')).indexWidth;
        return width === undefined ? undefined : checkConstant('SCOTCH_IDXSIZE', width / 8, ADDRESS_BYTES);
      },
    },
  },
});

// A parallel program includes ptscotchf.h alone, so that must have the sequential constants too.
export const parallelFortranHeader = defineProperty({
  id: 'fortran/parallel-header',
  summary: 'ptscotchf.h has the widths, sizes and constants of both libraries.',
  routine: 'dgraphSizeof',
  single: true,
  needsMpi: true,
  runs: 1,
  inputs: {},
  calls: () =>
    sizeCalls(ALL_SIZE_ROUTINES, ['header', 'parallelHeader', 'parallelFortranHeader']).map((one) => ({
      ...one,
      rank: 0,
    })),
  clauses: headerClauses((outputs) =>
    statedIn(outputs.under('rank0'), ['header', 'parallelHeader'], 'parallelFortranHeader'),
  ),
});

function sizeCalls(routines: typeof SIZE_ROUTINES, facts: readonly Fact[]) {
  return [
    call('numSizeof', {}, { result: 'numBytes', facts }),
    ...Object.values(routines).map((routine) => call(routine, {}, { result: routine, ifExported: true })),
  ];
}

/** What the Fortran header states, and what it should, by the names of its constants. */
type Stated = Readonly<Record<'fortran' | 'widths' | 'sizes' | 'flags', ReadonlyMap<string, number>>>;

function statedIn(outputs: Outputs, inC: readonly Fact[], inFortran: Fact): Stated {
  const texts = inC.map((fact) => outputs.text(fact));
  const headers = texts.map(parseHeader);
  const { suffix, indexWidth } = headers[0]!;
  const sizes = headers
    .flatMap(({ structures }) => [...structures])
    .map(([type, bytes]) => {
      const structure = type.replace('SCOTCH_', '');
      const routine = ALL_SIZE_ROUTINES[structure as keyof typeof ALL_SIZE_ROUTINES];
      const real = routine && outputs.has(routine) ? outputs.number(routine) : bytes;
      return [dimensionOf(structure), Math.ceil(real / DOUBLE_BYTES)] as const;
    });
  return {
    fortran: fortranConstants(outputs.text(inFortran), suffix),
    widths: new Map([
      ['NUMSIZE', outputs.number('numBytes')],
      ...(indexWidth ? [['IDXSIZE', indexWidth / 8] as const] : []),
    ]),
    sizes: new Map(sizes),
    flags: cConstants(texts.join('\n'), suffix),
  };
}

function headerClauses(read: (outputs: Outputs) => Stated): Record<string, Clause<object>> {
  const agreeing = (kind: keyof Stated, promise: string): Clause<object> => ({
    basis: 'implied',
    symptom: 'abi',
    promise,
    check(_, outputs) {
      const { fortran, [kind]: due } = read(outputs);
      return allOf([...due].map(([name, value]) => checkConstant(`SCOTCH_${name}`, fortran.get(name) ?? value, value)));
    },
  });
  return {
    'same-width': agreeing('widths', "The library's integers and indices are as wide as the Fortran header says."),
    'same-sizes': {
      ...agreeing('sizes', 'Each opaque structure takes as many doubles as the Fortran header gives it.'),
      basis: 'documented',
      section: manualSection('8.1.2'),
    },
    'same-constants': agreeing('flags', 'A flag or an option has one value in C and in Fortran.'),
    complete: {
      basis: 'implied',
      symptom: 'abi',
      promise: 'The Fortran header has the size of each structure, and each flag and option, that C has.',
      check(_, outputs) {
        const { fortran, sizes, flags } = read(outputs);
        const missing = [...sizes.keys(), ...flags.keys()]
          .filter((name) => !fortran.has(name))
          .map((name) => `SCOTCH_${name}`);
        return checkNone(missing, 'declared', 'every constant is declared', 'not in the Fortran header');
      },
    },
  };
}

function checkConstant(name: string, stated: number, due: number): Violation | undefined {
  if (stated === due) return undefined;
  return {
    expected: `${name} is ${due}`,
    observed: `the header has ${stated}`,
    facts: { output: name, expected: due, observed: stated },
  };
}
