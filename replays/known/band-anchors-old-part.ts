import { migrationArguments } from '../../properties/partition/migration.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { type ChosenVariant, fixedParts } from '../../properties/partition/variants.ts';
import { avoid, componentsOf } from '../../src/property/index.ts';
import { partsInUse } from '../shared/partition.ts';
import { avoidRefining } from '../shared/sequence-strategies.ts';

export default [
  avoid(
    partitionRefinement,
    (inputs) => inputs.refiner !== 'moves' && inputs.routine.includes('Repart') && mayChangePartsInUse(inputs),
  ),
  ...avoidRefining((action) => action.startsWith('graphRe')),
];

/** Either the old partition leaves a part empty, or too few vertices are free to fill every part of the new one. */
function mayChangePartsInUse(inputs: ChosenVariant): boolean {
  if (partsInUse(migrationArguments(inputs).oldParts) < inputs.partCount) return true;
  const fixed = fixedParts(inputs);
  if (!fixed) return false;
  // A band may hold none of the free vertices of other components.
  const free = componentsOf(inputs.graph).length > 1 ? 0 : fixed.filter((part) => part < 0).length;
  return partsInUse(fixed) + free < inputs.partCount;
}
