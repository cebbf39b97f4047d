import { buildGraph, mappingStrategy } from '../../src/case/steps.ts';
import { CORNERS } from '../../src/generate/graph.ts';
import { graphInput } from '../../src/inputs/graph.ts';
import { partCountInput } from '../../src/inputs/part-count.ts';
import { choiceInput } from '../../src/inputs/scalars.ts';
import { strategyInput } from '../../src/inputs/strategy.ts';
import { defineProperty } from '../../src/property/property.ts';
import { callChosenForm, chosenFormContract, FORMS } from './forms.ts';
import { MIGRATION_MARKS, migrationInputs, migrationShown } from './migration.ts';

export const partitionCorners = defineProperty({
  id: 'partition/corners',
  summary: 'Every form of partitioning copes with no vertex, and with zero and huge loads.',
  routine: 'graphPart',
  runs: 1000,
  inputs: {
    graph: graphInput({ anyBase: true, corners: CORNERS, marks: MIGRATION_MARKS }),
    partCount: partCountInput(),
    routine: choiceInput(['graphPart', ...FORMS]),
    ...migrationInputs,
    strategy: strategyInput('mapping'),
  },
  shown: migrationShown,
  calls: (inputs) => [
    ...buildGraph(inputs.graph),
    ...mappingStrategy(inputs.strategy, inputs.partCount),
    callChosenForm(inputs),
  ],
  ...chosenFormContract,
});
