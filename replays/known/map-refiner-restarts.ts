import { imbalanceOf } from '../../properties/checks/balance.ts';
import { completeMapping, type Mapping, mappingCorners } from '../../properties/mapping/complete.ts';
import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { fixedPartition } from '../../properties/partition/fixed.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import { fixedParts } from '../../properties/partition/variants.ts';
import {
  componentsOf,
  type Graph,
  hasFlag,
  markedParts,
  type Property,
  type Signs,
  type Strategy,
  showing,
  terminalNumbers,
  touch,
} from '../../src/property/index.ts';
import { partsInUse } from '../shared/partition.ts';
import { touchRefining } from '../shared/sequence-strategies.ts';
import { mayCrowdParts, touchInMappingAndOverlap } from '../shared/strategy-partition.ts';

const LOOSE_BALANCE = 0.5;

const mappers: readonly Property<Mapping>[] = [completeMapping, constrainedMapping, mappingCorners];

const signs: Signs = { diesIn: /^kgraphMapFm\w*$/, strays: 'writes' };

export default showing(signs, [
  touch(partitionRefinement, (inputs) => inputs.partCount > 2 && mayCutNoEdge(inputs.graph, fixedParts(inputs))),
  // Without fixed vertices the defect also needs one very heavy vertex. That is rare, so those cases still run.
  touch(fixedPartition, (inputs) => balancesFixedParts(inputs)),
  touch(repartition, (inputs) => inputs.withFixed && balancesFixedParts(inputs)),
  touch(partitionCorners, (inputs) => inputs.routine.endsWith('Fixed') && balancesFixedParts(inputs)),
  // With a loose balance, whole components may go to some terminals and none to the others.
  ...mappers.map((mapper) =>
    touch(
      mapper,
      ({ graph, architecture, strategy }) =>
        hasFlag(strategy, 'BALANCE') &&
        imbalanceOf(strategy) >= LOOSE_BALANCE &&
        terminalNumbers(architecture).length > 2 &&
        componentsOf(graph).length > 1,
    ),
  ),
  ...touchInMappingAndOverlap(
    (inputs) => inputs.partCount > 1 && inputs.nodes('mapping f').length > 0 && mayCrowdParts(inputs),
  ),
  ...touchRefining((_, { graph }) => componentsOf(graph).length > 1),
]);

/** STRATBALANCE ends with the refiner, and an imbalance of 1 lets the steps before it leave parts empty. */
function balancesFixedParts({ graph, partCount, strategy }: { graph: Graph; partCount: number; strategy: Strategy }) {
  const isLoose = hasFlag(strategy, 'BALANCE') && imbalanceOf(strategy) >= 1;
  return isLoose && partCount > 2 && mayCutNoEdge(graph, markedParts(graph, 'fixed', partCount));
}

/** Cutting no edge needs several components, or fixed vertices that draw all the others into their part. */
function mayCutNoEdge(graph: Graph, fixed: readonly number[] = []): boolean {
  const fixedPartCounts = componentsOf(graph).map((component) =>
    partsInUse(component.map((vertex) => fixed[vertex] ?? -1)),
  );
  if (fixedPartCounts.some((count) => count > 1)) return false;
  return fixedPartCounts.length > 1 || fixedPartCounts[0] === 1;
}
