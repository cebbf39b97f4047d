import {
  architectureInput,
  buildArchitecture,
  type Call,
  call,
  defineProperty,
  numberInput,
  type Outputs,
  terminalNumbers,
  terminalWeights,
  total,
  type Violation,
} from '../../src/property/index.ts';
import { checkBetween, checkEqual } from '../checks/arrays.ts';

const DEEPEST = 10;

// Not promised: halves of equal size or weight.
export const architectureDomains = defineProperty({
  id: 'mapping/domains',
  summary: 'Halving the first domain again and again shares out its terminals, down to single ones.',
  routine: 'archDomBipart',
  runs: 500,
  inputs: { architecture: architectureInput({ corners: true }), turns: numberInput(0, 2 ** DEEPEST - 1) },
  shown: {
    turns: ({ turns }) => (turns > 0 ? `into the halves ${[...path(turns).at(-1)!.slice(1)].join(' ')}` : undefined),
  },
  calls: ({ architecture, turns }) => [
    ...buildArchitecture(architecture),
    call('archDomFrst', { domain: 'd' }),
    ...measure('d'),
    ...path(turns).flatMap((domain) => [
      call(
        'archDomBipart',
        { domain, first: `${domain}0`, second: `${domain}1` },
        { result: `${domain}.status`, stopUnless: 0 },
      ),
      ...measure(`${domain}0`),
      ...measure(`${domain}1`),
    ]),
  ],
  blame: (routine) => (routine === 'archBuild' ? 'archBuild0' : undefined),
  clauses: {
    'first-domain': {
      basis: 'documented',
      routine: 'archDomFrst',
      promise: 'The first domain holds all the terminals and all their weight.',
      check: ({ architecture }, outputs) =>
        checkEqual('its size', outputs.number('d.size'), terminalNumbers(architecture).length) ??
        checkEqual('its weight', outputs.number('d.weight'), total(terminalWeights(architecture))),
    },
    'splits-until-terminal': {
      basis: 'documented',
      promise: 'A domain is split unless it is one terminal, which gives status 1.',
      check: ({ turns }, outputs) =>
        firstAlong(turns, outputs, '.status', (read) =>
          checkEqual(`the status for a domain of size ${read('.size')}`, read('.status'), read('.size') === 1 ? 1 : 0),
        ),
    },
    'halves-add-up': {
      basis: 'documented',
      promise: 'The two halves are disjoint and not empty, and share out the size and the weight of their domain.',
      check: ({ turns }, outputs) =>
        firstAlong(
          turns,
          outputs,
          '0.size',
          (read) =>
            checkBetween("the first half's size", read('0.size'), 1, read('.size') - 1) ??
            checkEqual("the sum of the halves' sizes", read('0.size') + read('1.size'), read('.size')) ??
            checkEqual("the sum of the halves' weights", read('0.weight') + read('1.weight'), read('.weight')) ??
            checkEqual("the count of the halves' numbers", new Set([read('0.number'), read('1.number')]).size, 2),
        ),
    },
    'smallest-terminal': {
      basis: 'documented',
      routine: 'archDomNum',
      promise: "A domain's number is the smallest number of its terminals.",
      check: ({ architecture, turns }, outputs) =>
        checkEqual(
          "the first domain's number",
          outputs.number('d.number'),
          Math.min(...terminalNumbers(architecture)),
        ) ??
        firstAlong(turns, outputs, '0.size', (read) =>
          checkEqual("a split domain's number", read('.number'), Math.min(read('0.number'), read('1.number'))),
        ),
    },
    'leaf-weight': {
      basis: 'documented',
      routine: 'archDomWght',
      promise: 'A domain that cannot be split is a terminal, with the weight of that terminal.',
      check: ({ architecture, turns }, outputs) =>
        firstAlong(turns, outputs, '.status', (read) => {
          if (read('.size') !== 1) return undefined;
          const weight = terminalWeights(architecture)[terminalNumbers(architecture).indexOf(read('.number'))];
          return checkEqual(
            `the weight of terminal ${read('.number')}`,
            read('.weight'),
            weight ?? 'that of a terminal',
          );
        }),
    },
  },
});

/** The names of the domains that are split: `d`, then `d0` or `d1` as the lowest bit of `turns` says, and so on. */
function path(turns: number): string[] {
  const names = ['d'];
  for (let depth = 0; depth < DEEPEST; depth++) names.push(`${names[depth]}${(turns >> depth) & 1}`);
  return names;
}

function measure(domain: string): Call[] {
  return [
    call('archDomNum', { domain }, { result: `${domain}.number` }),
    call('archDomSize', { domain }, { result: `${domain}.size` }),
    call('archDomWght', { domain }, { result: `${domain}.weight` }),
  ];
}

/** The first violation among those domains of the path that have the output `required`. */
function firstAlong(
  turns: number,
  outputs: Outputs,
  required: string,
  check: (read: (suffix: string) => number) => Violation | undefined,
): Violation | undefined {
  return path(turns)
    .filter((domain) => outputs.has(domain + required))
    .map((domain) => check((suffix) => outputs.number(domain + suffix)))
    .find(Boolean);
}
