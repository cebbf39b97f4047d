import {
  call,
  defineProperty,
  manualSection,
  type Outputs,
  SIZE_ROUTINES,
  type Violation,
} from '../../src/property/index.ts';
import { checkPrototypes } from '../checks/prototypes.ts';
import { parseHeader } from './parse-header.ts';

const headerOf = (outputs: Outputs) => parseHeader(outputs.text('header'));

export const matchingHeader = defineProperty({
  id: 'abi/header',
  summary: 'Header and library agree on version, width and sizes, and the routines are declared as we call them.',
  routine: 'version',
  single: true,
  runs: 1,
  inputs: {},
  calls: () => [
    call('version', {}, { facts: ['header'] }),
    call('numSizeof', {}, { result: 'numBytes' }),
    ...Object.values(SIZE_ROUTINES).map((routine) => call(routine, {}, { result: routine, ifExported: true })),
  ],
  clauses: {
    'same-version': {
      basis: 'implied',
      symptom: 'abi',
      promise: 'The library reports the version that its header states.',
      check: (_, outputs) =>
        checkStated(
          'version',
          headerOf(outputs).version,
          ['version', 'release', 'patch'].map((part) => outputs.number(part)).join('.'),
        ),
    },
    'same-width': {
      basis: 'documented',
      symptom: 'abi',
      routine: 'numSizeof',
      promise: "The library's integers are as wide as its header's.",
      check: (_, outputs) => checkStated('width', headerOf(outputs).width, 8 * outputs.number('numBytes')),
    },
    'same-sizes': {
      basis: 'documented',
      section: manualSection('8.1.4'),
      symptom: 'abi',
      promise: 'Each opaque structure has the size that the header gives it.',
      check: (_, outputs) => checkSizes(outputs, SIZE_ROUTINES),
    },
    prototypes: {
      basis: 'implied',
      symptom: 'abi',
      promise: 'Each routine is declared with the types that scotch-check calls it with.',
      check: (_, outputs) => checkPrototypes(headerOf(outputs)),
    },
  },
});

export function checkSizes(outputs: Outputs, routines: typeof SIZE_ROUTINES): Violation | undefined {
  const { structures } = headerOf(outputs);
  for (const [structure, routine] of Object.entries(routines)) {
    if (!outputs.has(routine)) continue;
    const name = `SCOTCH_${structure}`;
    const violation = checkStated(`size of ${name}`, structures.get(name), outputs.number(routine));
    if (violation) return { ...violation, routine };
  }
  return undefined;
}

/** A header that does not state the value fails too, or the clause would pass without comparing anything. */
function checkStated<T extends string | number>(
  what: string,
  stated: T | undefined,
  reported: T,
): Violation | undefined {
  if (stated === reported) return undefined;
  return {
    expected: `the header's ${what}, ${stated ?? 'which cannot be read'}`,
    observed: `the library says ${reported}`,
    facts: { output: what, expected: stated ?? null, observed: reported },
  };
}
