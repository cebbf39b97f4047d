import { call } from '../../src/property/index.ts';
import { listOf } from './graph.ts';
import { attempt, type Tasks } from './task.ts';

const strategy = { strategy: 'orderingStrategy' };
const initStrategy = call('stratInit', strategy);

/** Tasks that order a graph. */
export const orderingTasks = {
  graphOrder: () => [initStrategy, attempt('graphOrder', strategy)],
  graphOrderList: (job) => [initStrategy, attempt('graphOrderList', { ...strategy, ...listOf(job) })],
  graphOrderCompute: ({ amount }) => [
    initStrategy,
    call('graphOrderInit', amount % 2 === 0 ? { permutation: null, inverse: null } : {}),
    attempt('graphOrderCompute', strategy),
    call('graphOrderCheck', {}, { result: 'check' }),
    call('graphOrderSave'),
    call('graphOrderSaveMap', { file: 'map' }),
    call('graphOrderSaveTree', { file: 'treeFile' }),
  ],
  graphOrderLoad: ({ graph: { base, neighbours, labels } }) => {
    const lines = neighbours.map((_, at) => `${labels?.[at] ?? base + at} ${base + neighbours.length - 1 - at}\n`);
    return [
      call('graphOrderInit'),
      attempt('graphOrderLoad', { file: { text: `${lines.length}\n${lines.join('')}` } }),
    ];
  },
} satisfies Tasks;
