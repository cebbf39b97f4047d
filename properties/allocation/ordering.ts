import { meshOrdering } from '../mesh/ordering.ts';
import { bijectiveOrdering } from '../ordering/bijective.ts';
import { withFailingAllocation } from './failing.ts';
import {
  large,
  small,
  sweptGraphInput,
  sweptImbalanceInput,
  sweptMeshInput,
  sweptStrategyInput,
  tiny,
  typical,
} from './inputs.ts';

export const orderingAllocations = withFailingAllocation({
  id: 'allocation/ordering',
  result: 'an ordering',
  basedOn: bijectiveOrdering,
  inputs: { graph: sweptGraphInput({}, 'dissected'), strategy: sweptStrategyInput('ordering') },
  sweeps: { usual: [tiny(64), tiny(64), tiny(64), typical(192)], further: [small(256), large(384)] },
});

export const meshOrderingAllocations = withFailingAllocation({
  id: 'allocation/mesh-ordering',
  result: 'an ordering of the nodes',
  basedOn: meshOrdering,
  inputs: { mesh: sweptMeshInput, imbalance: sweptImbalanceInput },
  sweeps: { usual: [tiny(16), tiny(16)], further: [small(64), typical(128), large(128)] },
});
