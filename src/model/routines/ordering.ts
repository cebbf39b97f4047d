import {
  graph,
  input,
  mesh,
  num,
  ordering,
  outputNum,
  perNode,
  perVertex,
  type RoutineTable,
  reading,
  strategy,
  writing,
} from './roles.ts';

const outputs = (per: typeof perNode) => ({
  permutation: per(),
  inverse: per(),
  blockCount: outputNum,
  ranges: per(1),
  tree: per(),
});
const list = { count: num, list: input };

export const orderingRoutines = {
  orderAlloc: { returns: { allocates: 'Ordering' }, parameters: {} },
  orderSizeof: { returns: 'int', parameters: {} },

  graphOrder: { returns: 'status', parameters: { graph, strategy, ...outputs(perVertex) } },
  graphOrderList: { returns: 'status', parameters: { graph, ...list, strategy, ...outputs(perVertex) } },
  graphOrderInit: {
    returns: 'status',
    parameters: { graph, ordering, ...outputs(perVertex) },
    freedBy: 'graphOrderExit',
  },
  graphOrderExit: { returns: 'void', parameters: { graph, ordering } },
  graphOrderCompute: { returns: 'status', parameters: { graph, ordering, strategy } },
  graphOrderComputeList: { returns: 'status', parameters: { graph, ordering, ...list, strategy } },
  graphOrderCheck: { returns: 'status', parameters: { graph, ordering } },
  graphOrderLoad: { returns: 'status', parameters: { graph, ordering, file: reading } },
  graphOrderSave: { returns: 'status', parameters: { graph, ordering, file: writing } },
  graphOrderSaveMap: { returns: 'status', parameters: { graph, ordering, file: writing } },
  graphOrderSaveTree: { returns: 'status', parameters: { graph, ordering, file: writing } },

  meshOrder: { returns: 'status', parameters: { mesh, strategy, ...outputs(perNode) } },
  meshOrderList: { returns: 'status', parameters: { mesh, ...list, strategy, ...outputs(perNode) } },
  meshOrderInit: {
    returns: 'status',
    parameters: { mesh, ordering, ...outputs(perNode) },
    freedBy: 'meshOrderExit',
  },
  meshOrderExit: { returns: 'void', parameters: { mesh, ordering } },
  meshOrderCompute: { returns: 'status', parameters: { mesh, ordering, strategy } },
  meshOrderComputeList: { returns: 'status', parameters: { mesh, ordering, ...list, strategy } },
  meshOrderCheck: { returns: 'status', parameters: { mesh, ordering } },
  meshOrderSave: { returns: 'status', parameters: { mesh, ordering, file: writing } },
  meshOrderSaveMap: { returns: 'status', parameters: { mesh, ordering, file: writing } },
  meshOrderSaveTree: { returns: 'status', parameters: { mesh, ordering, file: writing } },
} as const satisfies RoutineTable;
