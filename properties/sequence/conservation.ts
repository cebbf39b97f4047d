import type { Clause } from '../../src/property/index.ts';
import { buildGraph, CALLS, call, defineProperty, type Outputs } from '../../src/property/index.ts';
import { allOf } from '../checks/violations.ts';
import { play } from './play.ts';
import { exposureOfSteps, type History, historyInputs, METERED_STEPS, routineOf, type Step } from './steps.ts';

export interface Leak {
  readonly account: string;
  readonly step: Step;
}

export const memoryFigures: Clause<unknown> = {
  basis: 'documented',
  routine: 'memCur',
  promise: 'The memory in use is at most its peak, or both are -1 in a build that does not trace memory.',
  check(_, outputs) {
    const current = outputs.number('current');
    const peak = outputs.number('peak');
    if (current === -1 ? peak === -1 : current >= 0 && current <= peak) return undefined;
    return {
      expected: 'memCur in 0..memMax, or both -1',
      observed: `memCur is ${current} and memMax ${peak}`,
      facts: { output: 'current', min: 0, max: peak, observed: current },
    };
  },
};

export const memoryCalls = [call('memCur', {}, { result: 'current' }), call('memMax', {}, { result: 'peak' })];

// Not promised: that what Scotch sets up once is ever freed. Only memory that is lost on every repeat counts.
export const conservation = defineProperty({
  id: 'sequence/conservation',
  summary: 'Once every object is exited, all that Scotch allocated has been freed, even after a call that failed.',
  routine: 'memFree',
  exposure: exposureOfSteps,
  runs: 450,
  inputs: historyInputs(10, METERED_STEPS),
  shown: { calls: CALLS },
  calls: (history) => [...buildGraph(history.graph), ...play(history, { metered: true }).program, ...memoryCalls],
  clauses: {
    'all-freed': {
      basis: 'implied',
      symptom: 'leak',
      promise: 'A routine keeps no memory beyond what the exit of its objects frees.',
      check(history, outputs) {
        const leaks = leaksOf(history, outputs).map(({ account, step }) => ({
          expected: 'the heap is back to its former size',
          observed: `${step.action} loses ${outputs.number(account)} bytes each time (${account})`,
          facts: { output: account, expected: 0, observed: outputs.number(account) },
          routine: routineOf(step.action),
        }));
        return allOf(leaks);
      },
    },
    'memory-figures': memoryFigures,
  },
});

export function leaksOf(history: History, outputs: Outputs): Leak[] {
  const leaking = outputs.names().filter((name) => name.endsWith('.leak') && outputs.number(name) !== 0);
  if (leaking.length === 0) return [];
  const { accounts } = play(history);
  return leaking.map((account) => ({ account, step: accounts.get(account)! }));
}
