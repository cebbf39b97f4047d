import {
  anySizeGraphInput,
  buildGraph,
  type Call,
  CORNERS,
  call,
  defineProperty,
  flagBits,
  type GraphOptions,
  type Heading,
  partCountInput,
  type Strategy,
  startStrategy,
  strategyInput,
} from '../../src/property/index.ts';
import { checkRange } from '../checks/arrays.ts';
import { checkSeparated } from '../checks/overlap.ts';

export const overlapPartition = overlapProperty(
  {
    id: 'partition/overlap',
    summary: 'Every vertex is in one part or in the separator, which keeps the parts apart.',
    runs: 1000,
    largeRuns: 1,
    mediumRuns: 6,
  },
  { labels: true, outsizedOneIn: 200 },
);

export const overlapCorners = overlapProperty(
  {
    id: 'partition/overlap-corners',
    summary: 'Partitioning with overlap copes with no vertex, and with zero and huge loads.',
    runs: 700,
  },
  { corners: CORNERS },
);

// Not promised: a small separator, or any balance. No separator can split a clique.
function overlapProperty(heading: Heading & { summary: string }, graphs: GraphOptions) {
  return defineProperty({
    ...heading,
    routine: 'graphPartOvl',
    threaded: true,
    inputs: {
      graph: anySizeGraphInput({ anyBase: true, ...graphs }),
      partCount: partCountInput(),
      strategy: strategyInput('overlap'),
    },
    calls: ({ graph, partCount, strategy }) => [
      ...buildGraph(graph),
      ...overlapStrategy(strategy, partCount),
      call('graphPartOvl', { partCount }),
    ],
    clauses: {
      'part-range': {
        basis: 'documented',
        promise: 'Each vertex gets a part from 0 to one below the number of parts, or -1 for the separator.',
        check: ({ partCount }, outputs) => checkRange('parts', outputs.array('parts'), -1, partCount - 1),
      },
      separated: {
        basis: 'implied',
        promise: 'No edge joins two different parts.',
        check: ({ graph }, outputs) => checkSeparated(graph, outputs.array('parts')),
      },
    },
  });
}

function overlapStrategy(strategy: Strategy, partCount: number): Call[] {
  if (strategy.kind !== 'built') return startStrategy('overlap', strategy);
  const { flags, imbalance } = strategy;
  return [call('stratInit'), call('stratGraphPartOvlBuild', { flags: flagBits(flags), partCount, imbalance })];
}
