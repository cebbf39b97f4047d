import { markedParts } from '../../src/case/marks.ts';
import { call } from '../../src/case/program.ts';
import { buildGraph, mappingStrategy } from '../../src/case/steps.ts';
import { CORNERS } from '../../src/generate/graph.ts';
import { graphInput } from '../../src/inputs/graph.ts';
import { partCountInput } from '../../src/inputs/part-count.ts';
import { choiceInput } from '../../src/inputs/scalars.ts';
import { strategyInput } from '../../src/inputs/strategy.ts';
import { defineProperty } from '../../src/property/property.ts';
import { checkFixedStay, partRange } from './clauses.ts';
import { MIGRATION_MARKS, migrationArguments, migrationInputs } from './migration.ts';

export const partitionCorners = defineProperty({
  id: 'partition/corners',
  summary: 'Every form of partitioning copes with no vertex, and with zero and huge loads.',
  routine: 'graphPart',
  runs: 1000,
  inputs: {
    graph: graphInput({ corners: CORNERS, marks: MIGRATION_MARKS }),
    partCount: partCountInput(),
    routine: choiceInput(['graphPart', 'graphPart', 'graphPartFixed', 'graphRepart', 'graphRepartFixed']),
    ...migrationInputs,
    strategy: strategyInput('mapping'),
  },
  calls(inputs) {
    const { graph, partCount, strategy, routine } = inputs;
    const args = {
      partCount,
      ...(routine.includes('Repart') && migrationArguments(inputs)),
      ...(routine.endsWith('Fixed') && { parts: { initial: markedParts(graph, 'fixed', partCount) } }),
    };
    return [...buildGraph(graph), ...mappingStrategy(strategy, partCount), call(routine, args)];
  },
  blame: (at, { routine }) => (at === 'graphPart' ? routine : undefined),
  clauses: {
    'part-range': partRange,
    'fixed-stay': {
      basis: 'documented',
      promise: 'A vertex that was given a part beforehand keeps it.',
      check: ({ graph, partCount, routine }, outputs) =>
        routine.endsWith('Fixed')
          ? checkFixedStay(markedParts(graph, 'fixed', partCount), outputs.array('parts'))
          : undefined,
    },
  },
});
