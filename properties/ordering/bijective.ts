import { type Graph, vertexCount } from '../../src/case/graph.ts';
import { call } from '../../src/case/program.ts';
import { buildGraph, orderingStrategy } from '../../src/case/steps.ts';
import { graphInput } from '../../src/inputs/graph.ts';
import { strategyInput } from '../../src/inputs/strategy.ts';
import { defineProperty } from '../../src/property/property.ts';
import { orderingClauses } from '../checks/ordering.ts';

// Not promised: low fill, a single root, or anything of the cells past the last block.
export const bijectiveOrdering = defineProperty({
  id: 'ordering/bijective',
  summary: 'The two permutations are inverses, and the blocks and their tree are well formed.',
  routine: 'graphOrder',
  inputs: { graph: graphInput({ anyBase: true, outsizedOneIn: 400 }), strategy: strategyInput('ordering') },
  calls: ({ graph, strategy }) => [...buildGraph(graph), ...orderingStrategy(strategy), call('graphOrder')],
  clauses: orderingClauses(({ graph }: { graph: Graph }) => ({ base: graph.base, size: vertexCount(graph) })),
});
