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
import { checkSeparated, SEPARATOR } from '../checks/overlap.ts';
import { copyAgrees, copyThroughText, parseStrategy, savingClauses } from './steps.ts';

export const overlapStrings = defineProperty({
  id: 'strategy/overlap',
  summary: 'Any complete overlap string parses, gives parts that a separator keeps apart, and survives saving.',
  routine: 'graphPartOvl',
  runs: 600,
  mediumRuns: 4,
  threaded: true,
  inputs: { graph: anySizeGraphInput(), partCount: partCountInput(), strategy: strategyTreeInput('overlap') },
  calls: ({ graph, partCount, strategy }) => [
    ...buildGraph(graph),
    ...parseStrategy('overlap', strategyText(strategy)),
    call('graphPartOvl', { partCount }),
    ...copyThroughText('overlap'),
    call('randomReset'),
    call('graphPartOvl', { partCount, strategy: 'copy' }, { prefix: 'copy' }),
  ],
  clauses: {
    'part-range': {
      basis: 'documented',
      promise: 'Each vertex gets a part from 0 to one below the number of parts, or -1 for the separator.',
      check: ({ partCount }, outputs) => checkRange('parts', outputs.array('parts'), SEPARATOR, partCount - 1),
    },
    separated: {
      basis: 'implied',
      promise: 'No edge joins two parts.',
      check: ({ graph }, outputs) => checkSeparated(graph, outputs.array('parts')),
    },
    ...savingClauses,
    'copy-agrees': onOneThread(copyAgrees('parts')),
  },
});
