import { imbalanceOf } from '../../properties/checks/balance.ts';
import { completeMapping, mappingCorners } from '../../properties/mapping/complete.ts';
import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { partitionAsMapping } from '../../properties/partition/as-mapping.ts';
import { completePartition } from '../../properties/partition/complete.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { fixedPartition } from '../../properties/partition/fixed.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import { fixedParts } from '../../properties/partition/variants.ts';
import {
  componentsOf,
  type Graph,
  hasFlag,
  type Property,
  type Signs,
  type Strategy,
  showing,
  touch,
} from '../../src/property/index.ts';
import { partsInUse } from '../shared/partition.ts';
import { touchRefining } from '../shared/sequence-strategies.ts';
import { mayCrowdParts, touchInMappingAndOverlap } from '../shared/strategy-partition.ts';

const LOOSE_BALANCE = 0.5;

const withStrategy: readonly Property<{ strategy: Strategy }>[] = [
  completePartition,
  partitionAsMapping,
  fixedPartition,
  repartition,
  partitionCorners,
  completeMapping,
  constrainedMapping,
  mappingCorners,
];

const signs: Signs = { diesIn: /^kgraphMapFm\w*$/, strays: 'writes' };

export default showing(signs, [
  touch(partitionRefinement, (inputs) => inputs.partCount > 2 && mayCutNoEdge(inputs.graph, fixedParts(inputs))),
  ...withStrategy.map((property) => touch(property, ({ strategy }) => balancesLoosely(strategy))),
  ...touchInMappingAndOverlap(
    (inputs) => inputs.partCount > 1 && inputs.nodes('mapping f').length > 0 && mayCrowdParts(inputs),
  ),
  ...touchRefining((_, { graph }) => componentsOf(graph).length > 1),
]);

/** STRATBALANCE ends with the refiner, and a loose balance lets the steps before it leave parts empty. */
function balancesLoosely(strategy: Strategy): boolean {
  return hasFlag(strategy, 'BALANCE') && imbalanceOf(strategy) >= LOOSE_BALANCE;
}

/** Cutting no edge needs several components, or fixed vertices that draw all the others into their part. */
function mayCutNoEdge(graph: Graph, fixed: readonly number[] = []): boolean {
  const fixedPartCounts = componentsOf(graph).map((component) =>
    partsInUse(component.map((vertex) => fixed[vertex] ?? -1)),
  );
  if (fixedPartCounts.some((count) => count > 1)) return false;
  return fixedPartCounts.length > 1 || fixedPartCounts[0] === 1;
}
