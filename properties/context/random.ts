import {
  type Call,
  call,
  choiceInput,
  defineProperty,
  INT32_MAX,
  numberInput,
  type Outputs,
} from '../../src/property/index.ts';
import { checkRange } from '../checks/arrays.ts';
import { checkSameOutputs } from '../tasks/task.ts';

const DRAWS = [0, 1, 2, 3];

/** Draws whose chance of being equal by accident is negligible. */
export function draw(name: string): Call[] {
  return DRAWS.map((at) => call('randomVal', { limit: INT32_MAX }, { result: `${name}.${at}` }));
}

// Not promised: that all seeds differ. The seeds 2j and 2j+1 give the same numbers.
export const globalGenerator = defineProperty({
  id: 'context/random',
  summary: 'The global generator stays in range, and repeats itself once it is reset, seeded again or loaded.',
  routine: 'randomReset',
  runs: 400,
  inputs: {
    start: numberInput(0, INT32_MAX),
    sign: choiceInput([1, 1, 1, -1], () => 'negative seed'),
    process: numberInput(0, 1000),
    limit: numberInput(1, INT32_MAX),
  },
  shown: { start: ({ start, sign }) => String(sign * start || 0), sign: null },
  calls: ({ start, sign, process, limit }) => {
    const seed = (value: number) => [call('randomSeed', { seed: sign * value || 0 }), call('randomReset')];
    return [
      call('randomProc', { process }),
      ...[...seed(start), ...draw('first'), call('randomSave'), ...draw('next')],
      ...DRAWS.map((at) => call('randomVal', { limit }, { result: `limited.${at}` })),
      ...[call('randomReset'), ...draw('reset')],
      ...[...seed(start ^ 0x5554), ...draw('otherSeed')],
      ...[...seed(start), ...draw('seeded')],
      ...[call('randomProc', { process: process + 1 }), ...seed(start ^ 0x5554)],
      ...[call('randomLoad'), ...draw('loaded'), call('randomReset'), ...draw('loadedReset')],
    ];
  },
  clauses: {
    'value-range': {
      basis: 'documented',
      promise: 'A value lies from 0 to one below the limit.',
      routine: 'randomVal',
      check: ({ limit }, outputs) =>
        checkRange('limited', drawn(outputs, 'limited'), 0, limit - 1) ??
        checkRange('first', drawn(outputs, 'first'), 0, INT32_MAX - 1),
    },
    'reset-repeats': {
      basis: 'documented',
      promise: 'After a reset, the same values come again.',
      check: (_, outputs) => checkSameOutputs(outputs, 'first', 'reset'),
    },
    'seed-repeats': {
      basis: 'documented',
      promise: 'A seed gives the same values, whichever seed came before it.',
      routine: 'randomSeed',
      check: (_, outputs) => checkSameOutputs(outputs, 'first', 'seeded'),
    },
    varies: {
      basis: 'implied',
      promise: 'Later values differ from the first ones, and so do those of a distant seed.',
      routine: 'randomVal',
      check(_, outputs) {
        const same = ['next', 'otherSeed'].find((name) => !checkSameOutputs(outputs, 'first', name));
        if (!same) return undefined;
        const facts = { output: same, observed: drawn(outputs, same) };
        return { expected: `${same} differs from first`, observed: `both are ${facts.observed}`, facts };
      },
    },
    'load-restores': {
      basis: 'implied',
      promise: 'A loaded generator goes on, and resets, as the saved one would have.',
      routine: 'randomLoad',
      check: (_, outputs) =>
        checkSameOutputs(outputs, 'next', 'loaded') ?? checkSameOutputs(outputs, 'first', 'loadedReset'),
    },
  },
});

function drawn(outputs: Outputs, name: string): number[] {
  return DRAWS.map((at) => outputs.number(`${name}.${at}`));
}
