import { choiceInput } from '../../src/property/index.ts';
import { completeMapping } from '../mapping/complete.ts';
import { completePartition } from '../partition/complete.ts';
import { fixedPartition } from '../partition/fixed.ts';
import { MIGRATION_MARKS, migrationInputs, migrationShown } from '../partition/migration.ts';
import { overlapPartition } from '../partition/overlap.ts';
import { repartition } from '../partition/repartition.ts';
import { withFailingAllocation } from './failing.ts';
import {
  fewParts,
  large,
  small,
  sweptGraphInput,
  sweptStrategyInput,
  sweptTargetInput,
  tiny,
  typical,
} from './inputs.ts';

const strategy = sweptStrategyInput('mapping');

const [TINY, SMALL, TYPICAL, LARGE] = [tiny(96), small(160), typical(160), large(384)];

export const partitionAllocations = withFailingAllocation({
  id: 'allocation/partition',
  result: 'a partition',
  basedOn: completePartition,
  inputs: { graph: sweptGraphInput(), partCount: fewParts, strategy },
  sweeps: { usual: [TINY, TYPICAL], further: [SMALL, TINY, LARGE, SMALL] },
});

export const fixedAllocations = withFailingAllocation({
  id: 'allocation/fixed',
  result: 'a partition around the fixed vertices',
  basedOn: fixedPartition,
  inputs: { graph: sweptGraphInput({ marks: ['fixed'] }), partCount: fewParts, strategy },
  shown: { fixed: 'parts' },
  sweeps: { usual: [TINY], further: [SMALL, TYPICAL, TINY, LARGE] },
});

export const repartitionAllocations = withFailingAllocation({
  id: 'allocation/repartition',
  result: 'a new partition',
  basedOn: repartition,
  inputs: {
    graph: sweptGraphInput({ marks: MIGRATION_MARKS }),
    partCount: fewParts,
    withFixed: choiceInput([false, true], () => 'fixed vertices'),
    withNew: choiceInput([false]),
    ...migrationInputs,
    strategy,
  },
  shown: { ...migrationShown, withFixed: null, withNew: null },
  sweeps: { usual: [TINY], further: [SMALL, TYPICAL, TINY, LARGE] },
});

export const mappingAllocations = withFailingAllocation({
  id: 'allocation/mapping',
  result: 'a mapping',
  basedOn: completeMapping,
  clauses: ['on-terminals', 'gross-balance'],
  inputs: {
    graph: sweptGraphInput(),
    architecture: sweptTargetInput,
    strategy,
    partsArray: choiceInput(['given']),
  },
  sweeps: { usual: [TINY, TYPICAL], further: [SMALL, TINY, LARGE, SMALL] },
});

export const overlapAllocations = withFailingAllocation({
  id: 'allocation/overlap',
  result: 'parts and a separator',
  basedOn: overlapPartition,
  inputs: { graph: sweptGraphInput(), partCount: fewParts, strategy: sweptStrategyInput('overlap') },
  sweeps: { usual: [TINY], further: [TYPICAL, SMALL, LARGE] },
});
