import type { Property } from '../../src/property/index.ts';
import { partitionAsMapping } from './as-mapping.ts';
import { completePartition } from './complete.ts';
import { partitionCorners } from './corners.ts';
import { fixedPartition } from './fixed.ts';
import { overlapCorners, overlapPartition } from './overlap.ts';
import { overlapView } from './overlap-view.ts';
import { partitionRefinement } from './refinement.ts';
import { repartition } from './repartition.ts';

export const partitionProperties: readonly Property[] = [
  completePartition,
  partitionAsMapping,
  fixedPartition,
  repartition,
  partitionRefinement,
  partitionCorners,
  overlapPartition,
  overlapCorners,
  overlapView,
];
