import { imbalanceOf } from '../../properties/checks/balance.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { fixedPartition } from '../../properties/partition/fixed.ts';
import { type ChosenForm, fixedParts } from '../../properties/partition/forms.ts';
import { migrationArguments } from '../../properties/partition/migration.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import {
  avoid,
  componentsOf,
  type Graph,
  hasFlag,
  markedParts,
  type Strategy,
  type Triggers,
  vertexCount,
} from '../../src/property/index.ts';

export const refinementTriggers: Triggers = {
  'map-refiner-restarts': [
    avoid(partitionRefinement, (inputs) => inputs.partCount > 2 && mayCutNoEdge(inputs.graph, fixedParts(inputs))),
    // Without fixed vertices it also takes one very heavy vertex, and is too rare to give up any cases for.
    avoid(fixedPartition, (inputs) => balancesFixedParts(inputs)),
    avoid(repartition, (inputs) => inputs.withFixed && balancesFixedParts(inputs)),
    avoid(partitionCorners, (inputs) => inputs.routine.endsWith('Fixed') && balancesFixedParts(inputs)),
  ],
  // A component becomes an isolated vertex once it is coarse enough.
  'match-fixed-reads-old-parts': [
    avoid(partitionRefinement, ({ graph, routine }) => routine.endsWith('Fixed') && componentsOf(graph).length > 1),
    avoid(fixedPartition, ({ graph }) => isCoarsenedInPieces(graph)),
    avoid(repartition, ({ graph, withFixed }) => withFixed && isCoarsenedInPieces(graph)),
  ],
  // The free vertices may merge into one while the fixed ones keep the graph large enough to coarsen.
  'match-divides-by-zero': [
    avoid(partitionRefinement, (inputs) => (fixedParts(inputs) ?? []).filter((part) => part >= 0).length > 1),
  ],
  'band-fixed-base': [
    avoid(
      partitionRefinement,
      ({ graph, partCount, routine, refiner }) =>
        refiner !== 'moves' && partCount > 1 && routine.endsWith('Fixed') && graph.base !== 0,
    ),
  ],
  'band-anchors-old-part': [
    avoid(
      partitionRefinement,
      (inputs) => inputs.refiner !== 'moves' && inputs.routine.includes('Repart') && mayChangePartsInUse(inputs),
    ),
  ],
};

/** The built strategies coarsen for all parts at once only above this many vertices. */
const COARSENED_ABOVE = 10_000;

function isCoarsenedInPieces(graph: Graph): boolean {
  return vertexCount(graph) > COARSENED_ABOVE && componentsOf(graph).length > 1;
}

/** STRATBALANCE ends with the refiner, and an imbalance of 1 lets the steps before it leave parts empty. */
function balancesFixedParts({ graph, partCount, strategy }: { graph: Graph; partCount: number; strategy: Strategy }) {
  const isLoose = hasFlag(strategy, 'BALANCE') && imbalanceOf(strategy) >= 1;
  return isLoose && partCount > 2 && mayCutNoEdge(graph, markedParts(graph, 'fixed', partCount));
}

/** That takes several components, or fixed vertices that draw all the others into their part. */
function mayCutNoEdge(graph: Graph, fixed: readonly number[] = []): boolean {
  const fixedPartCounts = componentsOf(graph).map((component) =>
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
