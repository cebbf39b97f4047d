import {
  buildGraph,
  CORNERS,
  choiceInput,
  defineProperty,
  graphInput,
  mappingStrategy,
  partCountInput,
  strategyInput,
} from '../../src/property/index.ts';
import { MIGRATION_MARKS, migrationInputs, migrationShown } from './migration.ts';
import { callChosenVariant, chosenVariantContract, VARIANTS } from './variants.ts';

export const partitionCorners = defineProperty({
  id: 'partition/corners',
  summary: 'Every form of partitioning copes with no vertex, and with zero and huge loads.',
  routine: 'graphPart',
  runs: 700,
  inputs: {
    graph: graphInput({ anyBase: true, corners: CORNERS, marks: MIGRATION_MARKS }),
    partCount: partCountInput(),
    routine: choiceInput(['graphPart', ...VARIANTS]),
    ...migrationInputs,
    strategy: strategyInput('mapping'),
  },
  shown: migrationShown,
  calls: (inputs) => [
    ...buildGraph(inputs.graph),
    ...mappingStrategy(inputs.strategy, inputs.partCount),
    callChosenVariant(inputs),
  ],
  ...chosenVariantContract,
});
