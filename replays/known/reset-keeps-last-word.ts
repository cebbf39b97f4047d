import { coloringCorners } from '../../properties/coloring/corners.ts';
import { validColoring } from '../../properties/coloring/valid.ts';
import { architectureFiles } from '../../properties/mapping/architecture-files.ts';
import { completeMapping } from '../../properties/mapping/complete.ts';
import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { meshOrderingVariants } from '../../properties/mesh/ordering-variants.ts';
import { metis3Ordering, metisOrdering } from '../../properties/metis/ordering.ts';
import { metis3Partition } from '../../properties/metis/partition-v3.ts';
import { listOrdering } from '../../properties/ordering/list.ts';
import { stepwiseOrdering } from '../../properties/ordering/stepwise.ts';
import { partitionAsMapping } from '../../properties/partition/as-mapping.ts';
import { exclusivity } from '../../properties/sequence/exclusivity.ts';
import { lookAlike } from '../../properties/sequence/look-alike.ts';
import { orderOfCalls } from '../../properties/sequence/order.ts';
import { builders } from '../../properties/strategy/builders.ts';
import { mappingStrings } from '../../properties/strategy/mapping.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { overlapStrings } from '../../properties/strategy/overlap.ts';
import { excuse, type Property, vertexCount } from '../../src/property/index.ts';
import { FORESEEABLE_DRAWS } from '../shared/random-numbers.ts';

/** Each compares what two calls give after a reset. */
const COMPARISONS: readonly (readonly [Property, ...clauses: string[]])[] = [
  [partitionAsMapping, 'repeats'],
  [stepwiseOrdering, 'optional-outputs'],
  [listOrdering, 'forms-agree'],
  [constrainedMapping, 'compute-agrees'],
  [completeMapping, 'saved-alike'],
  [architectureFiles, 'maps-alike'],
  [exclusivity, 'undisturbed'],
  [meshOrderingVariants, 'same-ordering'],
  [builders, 'freed-is-default'],
  ...[mappingStrings, overlapStrings, orderingStrings].map((property) => [property, 'copy-agrees'] as const),
  ...[lookAlike, orderOfCalls].map((property) => [property, 'same-after-reset'] as const),
  ...[metis3Partition, metis3Ordering, metisOrdering].map((property) => [property, 'as-native'] as const),
];

// No case can be ruled out: the number of draws cannot be seen, and six vertices may need enough to meet the defect.
export default [
  ...COMPARISONS.map(([property, ...clauses]) => excuse(property, clauses, () => true)),
  // color-same-round accounts for a clash only if it can predict the random numbers. This covers larger graphs.
  ...[validColoring, coloringCorners].map((property) =>
    excuse(property, ['neighbours-differ'], ({ graph }) => vertexCount(graph) > FORESEEABLE_DRAWS),
  ),
];
