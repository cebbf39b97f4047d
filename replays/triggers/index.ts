import type { Trigger } from '../../src/property/index.ts';
import { abiTriggers } from './abi.ts';
import { coarseningTriggers } from './coarsening.ts';
import { coloringTriggers } from './coloring.ts';
import { contextTriggers } from './context.ts';
import { diameterTriggers } from './diameter.ts';
import { distributedTriggers } from './distributed.ts';
import { filesTriggers } from './files.ts';
import { graphTriggers } from './graph.ts';
import { induceTriggers } from './induce.ts';
import { mappingTriggers } from './mapping.ts';
import { meshTriggers } from './mesh.ts';
import { metisTriggers } from './metis.ts';
import { orderingTriggers } from './ordering.ts';
import { partitionTriggers } from './partition.ts';
import { pymetisTriggers } from './pymetis.ts';
import { randomTriggers } from './random.ts';
import { refinementTriggers } from './refinement.ts';
import { sanitizerTriggers } from './sanitizer.ts';
import { scotchRsTriggers } from './scotch-rs.ts';
import { scotchpyTriggers } from './scotchpy.ts';
import { sequenceTriggers } from './sequence.ts';
import { strategyTriggers } from './strategy.ts';

const families = [
  coloringTriggers,
  partitionTriggers,
  refinementTriggers,
  orderingTriggers,
  mappingTriggers,
  graphTriggers,
  coarseningTriggers,
  induceTriggers,
  diameterTriggers,
  meshTriggers,
  filesTriggers,
  strategyTriggers,
  contextTriggers,
  sequenceTriggers,
  randomTriggers,
  abiTriggers,
  metisTriggers,
  distributedTriggers,
  sanitizerTriggers,
  scotchpyTriggers,
  pymetisTriggers,
  scotchRsTriggers,
];

/** By the name of the defect, which is also the name of its record. Several families may meet one defect. */
export const triggers: Record<string, readonly Trigger[]> = {};

for (const [name, more] of families.flatMap((family) => Object.entries(family)))
  triggers[name] = [...(triggers[name] ?? []), ...more];
