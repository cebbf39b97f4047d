import { call } from '../../src/case/program.ts';
import { buildGraph } from '../../src/case/steps.ts';
import { strategyText } from '../../src/case/strategy-tree.ts';
import { graphInput } from '../../src/inputs/graph.ts';
import { partCountInput } from '../../src/inputs/part-count.ts';
import { strategyTreeInput } from '../../src/inputs/strategy-tree.ts';
import { defineProperty } from '../../src/property/property.ts';
import { checkRange } from '../checks/arrays.ts';
import { copyAgrees, copyThroughText, parseStrategy, savingClauses } from './steps.ts';

// Not promised: balance, which a string is free to give up.
export const mappingStrings = defineProperty({
  id: 'strategy/mapping',
  summary: 'Any complete mapping string parses, gives every vertex a part, and survives saving.',
  routine: 'graphPart',
  runs: 1000,
  inputs: { graph: graphInput(), partCount: partCountInput(), strategy: strategyTreeInput('mapping') },
  calls: ({ graph, partCount, strategy }) => [
    ...buildGraph(graph),
    ...parseStrategy('mapping', strategyText(strategy)),
    call('graphPart', { partCount }),
    ...copyThroughText('mapping'),
    call('randomReset'),
    call('graphPart', { partCount, strategy: 'copy' }, { prefix: 'copy' }),
  ],
  clauses: {
    'part-range': {
      basis: 'documented',
      promise: 'Each vertex gets a part from 0 to one below the number of parts.',
      check: ({ partCount }, outputs) => checkRange('parts', outputs.array('parts'), 0, partCount - 1),
    },
    ...savingClauses,
    'copy-agrees': copyAgrees('parts'),
  },
});
