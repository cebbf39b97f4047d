import {
  anySizeGraphInput,
  buildGraph,
  call,
  defineProperty,
  strategyText,
  strategyTreeInput,
} from '../../src/property/index.ts';
import { onOneThread } from '../checks/one-thread.ts';
import { orderingClauses } from '../checks/ordering.ts';
import { rowsOfGraph } from '../checks/ordering-blocks.ts';
import { checkOrdering, passesCheck } from '../ordering/steps.ts';
import { copyAgrees, copyThroughText, parseStrategy, savingClauses } from './steps.ts';

// Not promised: anything of a condition without a second arm, which leaves its vertices unordered.
export const orderingStrings = defineProperty({
  id: 'strategy/ordering',
  summary: 'Any complete ordering string parses, gives a sound ordering, and survives saving.',
  routine: 'graphOrder',
  runs: 600,
  mediumRuns: 4,
  threaded: true,
  inputs: { graph: anySizeGraphInput(), strategy: strategyTreeInput('ordering') },
  calls: ({ graph, strategy }) => [
    ...buildGraph(graph),
    ...parseStrategy('ordering', strategyText(strategy)),
    call('graphOrderInit'),
    call('graphOrderCompute'),
    checkOrdering,
    ...copyThroughText('ordering'),
    call('randomReset'),
    call('graphOrderInit', { ordering: 'copied' }, { prefix: 'copy' }),
    call('graphOrderCompute', { ordering: 'copied', strategy: 'copy' }),
  ],
  blame: (routine) => (routine === 'graphOrderCompute' ? 'graphOrder' : undefined),
  clauses: {
    ...orderingClauses(rowsOfGraph),
    'passes-check': passesCheck,
    ...savingClauses,
    'copy-agrees': onOneThread(copyAgrees('inverse')),
  },
});
