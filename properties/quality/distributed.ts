import { defineWorkload } from '../../src/property/index.ts';
import { distributedOrdering } from '../distributed/ordering.ts';
import { distributedPartition } from '../distributed/partition.ts';
import { PARTS, partitioning, strategies, strategyNamed } from './choices.ts';
import { SEPARATOR_IMBALANCE } from './ordering.ts';
import { ofOrdering, ofPartition } from './yardsticks.ts';

const choices = { strategy: strategies('QUALITY', 'SPEED', 'SCALABILITY'), ranks: ['2', '2', '3'] };

export const distributedWorkloads = [
  defineWorkload({
    property: distributedPartition,
    cases: { small: 18, medium: 2, large: 2 },
    choices: { ...choices, parts: PARTS },
    needs: ['part-range'],
    inputs: (graph, chosen, dice) => ({
      ...partitioning(graph, chosen, dice),
      distribution: { ranks: Number(chosen.ranks) },
      routine: 'dgraphPart' as const,
    }),
    yardstick: ofPartition,
  }),
  defineWorkload({
    property: distributedOrdering,
    cases: { small: 18, medium: 2, large: 2 },
    choices,
    needs: ['pieces'],
    inputs: (graph, { strategy, ranks }) => ({
      graph,
      distribution: { ranks: Number(ranks) },
      strategy: strategyNamed(strategy!, SEPARATOR_IMBALANCE),
    }),
    yardstick: ({ graph }) => ({ ...ofOrdering(graph), output: 'ranks' }),
  }),
];
