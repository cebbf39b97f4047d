import { defineWorkload } from '../../src/property/index.ts';
import { metisPartition } from '../metis/partition.ts';
import { completePartition } from '../partition/complete.ts';
import { fixedPartition } from '../partition/fixed.ts';
import { migrationArguments } from '../partition/migration.ts';
import { overlapPartition } from '../partition/overlap.ts';
import { repartition } from '../partition/repartition.ts';
import { PARTS, partCountFor, partitioning, strategies } from './choices.ts';
import { ofOverlap, ofPartition, ofRepartition } from './yardsticks.ts';

export const partitionWorkloads = [
  defineWorkload({
    property: completePartition,
    cases: { small: 64, medium: 2, large: 6 },
    choices: { strategy: strategies('QUALITY', 'SPEED', 'BALANCE', 'RECURSIVE'), parts: PARTS },
    needs: ['part-range'],
    inputs: partitioning,
    yardstick: ofPartition,
  }),
  defineWorkload({
    property: fixedPartition,
    cases: { small: 16, medium: 0, large: 1 },
    choices: { strategy: strategies('QUALITY', 'SPEED'), parts: PARTS },
    marks: { fixed: ['few', 'ends', 'sprinkled'] },
    needs: ['part-range', 'fixed-stay'],
    inputs: partitioning,
    yardstick: ofPartition,
  }),
  defineWorkload({
    property: repartition,
    cases: { small: 16, medium: 0, large: 1 },
    choices: { strategy: strategies('QUALITY', 'SPEED'), parts: PARTS },
    marks: { old: ['regions'], costs: ['none'], fixed: ['none'] },
    needs: ['part-range'],
    inputs: (graph, chosen, dice) => ({
      ...partitioning(graph, chosen, dice),
      withFixed: false,
      withNew: false,
      ratio: dice.pick([1, 0.5] as const),
      withCosts: false,
    }),
    yardstick: (inputs) => ofRepartition(inputs, migrationArguments(inputs).oldParts),
  }),
  defineWorkload({
    property: overlapPartition,
    cases: { small: 24, medium: 0, large: 1 },
    choices: { strategy: strategies('QUALITY', 'SPEED'), parts: PARTS },
    needs: ['part-range', 'separated'],
    inputs: partitioning,
    yardstick: ofOverlap,
  }),
  defineWorkload({
    property: metisPartition,
    cases: { small: 12, medium: 0, large: 0 },
    choices: { method: ['Kway', 'Recursive'], parts: PARTS },
    needs: ['part-range'],
    inputs: (graph, { method, parts }, dice) => ({
      graph,
      method: method as 'Kway' | 'Recursive',
      partCount: partCountFor(graph, parts!, dice),
      sizes: [],
      targets: [],
      tolerance: 1.03,
      options: 'null' as const,
    }),
    yardstick: (inputs) => ({ ...ofPartition(inputs), base: inputs.graph.base }),
  }),
];
