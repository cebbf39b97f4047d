import { call } from '../../src/case/program.ts';
import { buildGraph } from '../../src/case/steps.ts';
import { strategyText } from '../../src/case/strategy-tree.ts';
import { graphInput } from '../../src/inputs/graph.ts';
import { strategyTreeInput } from '../../src/inputs/strategy-tree.ts';
import { defineProperty } from '../../src/property/property.ts';
import { orderingClauses } from '../checks/ordering.ts';
import { rowsOfGraph } from '../checks/ordering-blocks.ts';
import { checkOrdering, passesCheck } from '../ordering/steps.ts';
import { copyAgrees, copyThroughText, parseStrategy, savingClauses } from './steps.ts';

// Not promised: anything of a condition without a second arm, which leaves its vertices unordered.
export const orderingStrings = defineProperty({
  id: 'strategy/ordering',
  summary: 'Any complete ordering string parses, gives a sound ordering, and survives saving.',
  routine: 'graphOrder',
  runs: 1200,
  inputs: { graph: graphInput(), strategy: strategyTreeInput('ordering') },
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
    'copy-agrees': copyAgrees('inverse'),
  },
});
