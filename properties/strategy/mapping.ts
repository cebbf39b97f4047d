import {
  anySizeGraphInput,
  buildGraph,
  call,
  defineProperty,
  partCountInput,
  strategyText,
  strategyTreeInput,
} from '../../src/property/index.ts';
import { checkRange } from '../checks/arrays.ts';
import { onOneThread } from '../checks/one-thread.ts';
import { copyAgrees, copyThroughText, parseStrategy, savingClauses } from './steps.ts';

// Not promised: balance, which a string is free to give up.
export const mappingStrings = defineProperty({
  id: 'strategy/mapping',
  summary: 'Any complete mapping string parses, gives every vertex a part, and survives saving.',
  routine: 'graphPart',
  runs: 600,
  mediumRuns: 4,
  threaded: true,
  inputs: { graph: anySizeGraphInput(), partCount: partCountInput(), strategy: strategyTreeInput('mapping') },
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
    'copy-agrees': onOneThread(copyAgrees('parts')),
  },
});
