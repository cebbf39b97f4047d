import { type ChosenForm, fixedParts } from '../../properties/partition/forms.ts';
import { migrationArguments } from '../../properties/partition/migration.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { componentsOf } from '../../src/case/graph.ts';
import { avoid, type Triggers } from '../../src/known/trigger.ts';

export const refinementTriggers: Triggers = {
  'map-refiner-restarts': [avoid(partitionRefinement, (inputs) => inputs.partCount > 2 && mayCutNoEdge(inputs))],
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
      (inputs) => inputs.refiner !== 'moves' && inputs.routine.includes('Repart') && mayChangePartsInUse(inputs),
    ),
  ],
};

/** That takes several components, or fixed vertices that draw all the others into their part. */
function mayCutNoEdge(inputs: ChosenForm): boolean {
  const fixed = fixedParts(inputs) ?? [];
  const fixedPartCounts = componentsOf(inputs.graph).map((component) =>
    partsInUse(component.map((vertex) => fixed[vertex] ?? -1)),
  );
  if (fixedPartCounts.some((count) => count > 1)) return false;
  return fixedPartCounts.length > 1 || fixedPartCounts[0] === 1;
}

/** Either the old partition leaves a part empty, or too few vertices are free to fill every part of the new one. */
function mayChangePartsInUse(inputs: ChosenForm): boolean {
  if (partsInUse(migrationArguments(inputs).oldParts) < inputs.partCount) return true;
  const fixed = fixedParts(inputs);
  if (!fixed) return false;
  // A band may hold none of the free vertices of other components.
  const free = componentsOf(inputs.graph).length > 1 ? 0 : fixed.filter((part) => part < 0).length;
  return partsInUse(fixed) + free < inputs.partCount;
}

function partsInUse(parts: readonly number[]): number {
  return new Set(parts.filter((part) => part >= 0)).size;
}
