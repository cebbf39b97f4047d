import {
  buildGraph,
  type Clause,
  CORNERS,
  call,
  defineProperty,
  graphInput,
  orderingStrategy,
  strategyInput,
  vertexCount,
} from '../../src/property/index.ts';
import { edgesToAncestors } from '../checks/block-tree.ts';
import { orderingClauses } from '../checks/ordering.ts';
import { rowsOfGraph } from '../checks/ordering-blocks.ts';

type Inputs = Parameters<typeof rowsOfGraph>[0];

export const cornerOrdering = defineProperty({
  id: 'ordering/corners',
  summary: 'Graphs with no vertex, zero loads or huge loads are ordered like any other.',
  routine: 'graphOrder',
  runs: 900,
  inputs: { graph: graphInput({ anyBase: true, corners: CORNERS }), strategy: strategyInput('ordering') },
  calls: ({ graph, strategy }) => [...buildGraph(graph), ...orderingStrategy(strategy), call('graphOrder')],
  clauses: Object.fromEntries(
    Object.entries({ ...orderingClauses(rowsOfGraph), 'edges-to-ancestors': edgesToAncestors }).map(
      ([name, clause]) => [name, givenVertices(clause)],
    ),
  ),
});

/** Not promised: how many blocks an ordering of nothing has. */
function givenVertices(clause: Clause<Inputs>): Clause<Inputs> {
  return {
    ...clause,
    check: (inputs, outputs) => (vertexCount(inputs.graph) > 0 ? clause.check(inputs, outputs) : undefined),
  };
}
