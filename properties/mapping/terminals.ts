import {
  type Architecture,
  architectureInput,
  buildArchitecture,
  CALLS,
  call,
  choiceInput,
  defineProperty,
  manualSection,
  numberInput,
  terminalNumbers,
  terminalWeights,
  typeName,
} from '../../src/property/index.ts';
import { distanceIn } from '../checks/architecture.ts';
import { checkBetween, checkEqual } from '../checks/arrays.ts';

interface Inputs {
  readonly architecture: Architecture;
  readonly from: number;
  readonly to: number;
}

const ENDS = ['from', 'to'] as const;
const LARGEST_NUMBERS = [2 ** 31 - 1, 2 ** 63];

/** The two terminals that a case asks about. */
export function chosenRanks({ architecture, from, to }: Inputs): [number, number] {
  const size = terminalNumbers(architecture).length;
  return [from % size, (from + to) % size];
}

// Not promised: exact distances in a target that is built by coarsening, or from a graph with edge loads.
export const architectureTerminals = defineProperty({
  id: 'mapping/terminals',
  summary: 'An architecture has the terminals, weights and distances that it was made with.',
  routine: 'archDomTerm',
  exposure: (_, { clause }) => (clause === 'no-such-terminal' ? 'bad-input' : undefined),
  runs: 600,
  inputs: {
    architecture: architectureInput({ corners: true }),
    from: numberInput(0, 999),
    to: numberInput(0, 999),
    stray: choiceInput(['too high', 'negative'], () => 'a negative terminal'),
  },
  shown: { from: null, to: null, stray: null, calls: CALLS },
  calls(inputs) {
    const numbers = terminalNumbers(inputs.architecture);
    return [
      ...buildArchitecture(inputs.architecture),
      call('archName', {}, { result: 'name', optional: true }),
      call('archSize', {}, { result: 'size' }),
      call('archVar', {}, { result: 'variable', optional: true }),
      ...chosenRanks(inputs).flatMap((rank, at) => {
        const domain = ENDS[at]!;
        return [
          call('archDomTerm', { domain, terminal: numbers[rank]! }),
          call('archDomNum', { domain }, { result: `${domain}.number` }),
          call('archDomSize', { domain }, { result: `${domain}.size` }),
          call('archDomWght', { domain }, { result: `${domain}.weight` }),
        ];
      }),
      call('archDomDist', {}, { result: 'distance' }),
      call(
        'archDomTerm',
        { terminal: inputs.stray === 'negative' ? -1 : Math.max(...numbers) + 1 },
        { result: 'stray' },
      ),
    ];
  },
  blame: (routine) => (routine === 'archBuild' ? 'archBuild0' : undefined),
  clauses: {
    description: {
      basis: 'documented',
      routine: 'archSize',
      promise: 'The architecture tells its type and its number of terminals, and that its size is fixed.',
      check: ({ architecture }, outputs) =>
        checkEqual('the name', outputs.value('name'), typeName(architecture)) ??
        checkEqual('the size', outputs.number('size'), terminalNumbers(architecture).length) ??
        checkEqual('archVar', outputs.number('variable'), 0),
    },
    'terminal-domain': {
      basis: 'documented',
      promise: "A terminal's domain holds that terminal alone, with its number and its weight.",
      check(inputs, outputs) {
        const numbers = terminalNumbers(inputs.architecture);
        const weights = terminalWeights(inputs.architecture);
        const [first, second] = chosenRanks(inputs).map((rank, at) => {
          const of = (field: string, expected: number) =>
            checkEqual(`the ${field} of terminal ${numbers[rank]}`, outputs.number(`${ENDS[at]}.${field}`), expected);
          return of('number', numbers[rank]!) ?? of('size', 1) ?? of('weight', weights[rank]!);
        });
        return first ?? second;
      },
    },
    distance: {
      basis: 'documented',
      section: manualSection('6.4.2'),
      routine: 'archDomDist',
      promise:
        'Two terminals lie as far apart as the topology says, and the largest integer apart if nothing joins them.',
      check(inputs, outputs) {
        const [from, to] = chosenRanks(inputs);
        const expected = distanceIn(inputs.architecture)(from, to);
        const distance = outputs.number('distance');
        const name = `the distance between the terminals of ranks ${from} and ${to}`;
        if (expected === undefined) return checkBetween(name, distance, 0, 2 ** 31 - 2);
        if (Number.isFinite(expected)) return checkEqual(name, distance, expected);
        if (LARGEST_NUMBERS.includes(distance)) return undefined;
        return {
          expected: `${name} is SCOTCH_NUMMAX`,
          observed: `it is ${distance}`,
          facts: { output: 'distance', observed: distance },
        };
      },
    },
    'no-such-terminal': {
      basis: 'documented',
      promise: 'A number that names no terminal is refused with status 1.',
      check: (_, outputs) => checkEqual('the status', outputs.number('stray'), 1),
    },
  },
});
