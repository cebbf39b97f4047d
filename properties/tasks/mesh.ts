import { call } from '../../src/property/index.ts';
import { attempt, type Tasks } from './task.ts';

const made = { graph: 'made' };
const strategy = { strategy: 'meshStrategy' };

// The minimum-degree methods are left to the mesh family, which knows their defects.
const initStrategy = [call('stratInit', strategy), call('stratMeshOrder', { ...strategy, source: 'v{strat=g}' })];

/** Tasks on the object `mesh`, which need no job. Where that is a container, `original` is the mesh behind it. */
export const meshTasks = {
  meshCheck: () => [attempt('meshCheck')],
  meshSize: () => [call('meshSize')],
  meshData: () => [call('meshData')],
  meshStat: () => [call('meshStat')],
  meshSave: () => [attempt('meshSave')],
  meshGraph: () => [call('graphInit', made), attempt('meshGraph', made), call('graphSave', made)],
  meshGraphDual: () => [
    call('graphInit', made),
    attempt('meshGraphDual', { ...made, common: 1 }),
    call('graphSave', made),
  ],
  meshOrder: () => [...initStrategy, attempt('meshOrder', strategy)],
  meshOrderCompute: () => [
    ...initStrategy,
    call('meshOrderInit', { mesh: 'original' }),
    attempt('meshOrderCompute', strategy),
  ],
} satisfies Tasks;

export const meshTaskNames = Object.keys(meshTasks) as (keyof typeof meshTasks)[];
