import { buildGraph, CALLS, call, defineProperty, INT32_MAX, numberInput } from '../../src/property/index.ts';
import { type TaskName, tasks } from '../tasks/index.ts';
import { perform } from '../tasks/task.ts';
import { play } from './play.ts';
import { sameAfterReset } from './same-after-reset.ts';
import { exposureOfSteps, historyInputs, probeInput } from './steps.ts';

/** The probe keeps its strategies, so the second time it runs with the defaults that the first time stored. */
const KEPT = { graph: 'graph', mappingStrategy: 'mappingStrategy', orderingStrategy: 'orderingStrategy' };

// Liveness needs no clause of its own: in every property, each call must return.
export const orderOfCalls = defineProperty({
  id: 'sequence/order',
  summary: 'Every call of a program returns, and once the seed is set again a result does not depend on them.',
  routine: 'randomReset',
  exposure: exposureOfSteps,
  runs: 300,
  inputs: {
    ...historyInputs(12),
    probe: probeInput,
    amount: numberInput(1, 6),
    start: numberInput(0, INT32_MAX),
  },
  shown: { amount: null, calls: CALLS },
  calls({ probe, amount, start, ...history }) {
    const measure = (name: string) => [
      call('randomSeed', { seed: start }),
      call('randomReset'),
      ...perform(tasks[probe]({ graph: history.graph, amount }), name, KEPT),
    ];
    return [
      ...buildGraph(history.graph),
      call('stratInit', { strategy: KEPT.mappingStrategy }),
      call('stratInit', { strategy: KEPT.orderingStrategy }),
      ...measure('before'),
      ...play(history).program,
      ...measure('after'),
    ];
  },
  clauses: { 'same-after-reset': sameAfterReset<{ probe: TaskName }>(({ probe }) => probe) },
});
