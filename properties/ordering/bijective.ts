import {
  anySizeGraphInput,
  buildGraph,
  call,
  defineProperty,
  orderingStrategy,
  strategyInput,
} from '../../src/property/index.ts';
import { edgesToAncestors } from '../checks/block-tree.ts';
import { orderingClauses } from '../checks/ordering.ts';
import { rowsOfGraph } from '../checks/ordering-blocks.ts';

// Not promised: low fill, a single root, or anything of the cells past the last block.
export const bijectiveOrdering = defineProperty({
  id: 'ordering/bijective',
  summary: 'The two permutations are inverses, and the blocks and their tree are well formed.',
  routine: 'graphOrder',
  runs: 3000,
  largeRuns: 3,
  mediumRuns: 12,
  threaded: true,
  inputs: { graph: anySizeGraphInput({ anyBase: true, outsizedOneIn: 400 }), strategy: strategyInput('ordering') },
  calls: ({ graph, strategy }) => [...buildGraph(graph), ...orderingStrategy(strategy), call('graphOrder')],
  clauses: { ...orderingClauses(rowsOfGraph), 'edges-to-ancestors': edgesToAncestors },
});
