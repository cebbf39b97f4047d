import { migrationArguments } from '../../properties/partition/migration.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { componentsOf } from '../../src/case/graph.ts';
import { avoid, type Triggers } from '../../src/known/trigger.ts';

export const refinementTriggers: Triggers = {
  // The refiner starts again if no edge is cut, which takes several components.
  'map-refiner-restarts': [
    avoid(partitionRefinement, ({ graph, partCount }) => partCount > 2 && componentsOf(graph).length > 1),
  ],
  'band-fixed-base': [
    avoid(
      partitionRefinement,
      ({ graph, partCount, routine, refiner }) =>
        refiner !== 'moves' && partCount > 1 && routine.endsWith('Fixed') && graph.base === 1,
    ),
  ],
  'band-anchors-old-part': [
    avoid(
      partitionRefinement,
      (inputs) =>
        inputs.refiner !== 'moves' &&
        inputs.routine.includes('Repart') &&
        new Set(migrationArguments(inputs).oldParts).size < inputs.partCount,
    ),
  ],
};
