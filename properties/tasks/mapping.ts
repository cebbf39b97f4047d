import { call } from '../../src/property/index.ts';
import { attempt, type Job, type Tasks } from './task.ts';

const strategy = { strategy: 'mappingStrategy' };
const overlap = { strategy: 'overlapStrategy' };
const arch = { arch: 'target' };

const initStrategy = call('stratInit', strategy);
const initTarget = ({ amount }: Job) => [call('archInit', arch), call('archCmplt', { ...arch, size: amount + 1 })];
const partition = ({ amount }: Job) => ({ ...strategy, partCount: amount + 1 });

// Every target has the parts 0 and 1.
const halves = ({ graph }: Job) => graph.neighbours.map((_, vertex) => vertex % 2);
const fixed = ({ graph }: Job) => ({ parts: { initial: graph.neighbours.map((_, at) => (at % 4 === 1 ? 1 : -1)) } });
const costs = { migrationRatio: 1, migrationCosts: null };
const old = (job: Job) => ({ oldParts: halves(job), ...costs });
const given = (job: Job, mapping = 'mapping') =>
  call('graphMapInit', { ...arch, mapping, parts: { initial: halves(job), into: `${mapping}.parts` } });

/** Tasks that partition or map a graph. */
export const mappingTasks = {
  graphPart: (job) => [initStrategy, attempt('graphPart', partition(job))],
  graphPartFixed: (job) => [initStrategy, attempt('graphPartFixed', { ...partition(job), ...fixed(job) })],
  graphRepart: (job) => [initStrategy, attempt('graphRepart', { ...partition(job), ...old(job) })],
  graphRepartFixed: (job) => [
    initStrategy,
    attempt('graphRepartFixed', { ...partition(job), ...old(job), ...fixed(job) }),
  ],
  graphPartOvl: (job) => [call('stratInit', overlap), attempt('graphPartOvl', { ...partition(job), ...overlap })],
  graphPartOvlView: ({ graph }) => [
    attempt('graphPartOvlView', { partCount: 1, parts: graph.neighbours.map((_, vertex) => (vertex % 2 ? -1 : 0)) }),
  ],
  graphMap: (job) => [initStrategy, ...initTarget(job), attempt('graphMap', { ...arch, ...strategy })],
  graphMapFixed: (job) => [
    initStrategy,
    ...initTarget(job),
    attempt('graphMapFixed', { ...arch, ...strategy, ...fixed(job) }),
  ],
  graphRemap: (job) => [initStrategy, ...initTarget(job), attempt('graphRemap', { ...arch, ...strategy, ...old(job) })],
  graphRemapFixed: (job) => [
    initStrategy,
    ...initTarget(job),
    attempt('graphRemapFixed', { ...arch, ...strategy, ...old(job), ...fixed(job) }),
  ],
  graphMapCompute: (job) => [
    initStrategy,
    ...initTarget(job),
    call('graphMapInit', { ...arch, ...(job.amount % 2 === 0 && { parts: null }) }),
    attempt('graphMapCompute', strategy),
    call('graphMapCompute', strategy),
    call('graphMapSave'),
  ],
  graphMapLoad: (job) => [
    ...initTarget(job),
    given(job, 'saved'),
    call('graphMapInit', arch),
    call('graphMapSave', { mapping: 'saved' }),
    attempt('graphMapLoad'),
  ],
  graphMapView: (job) => [...initTarget(job), given(job), attempt('graphMapView')],
  graphRemapView: (job) => [...initTarget(job), given(job), given(job, 'oldMapping'), attempt('graphRemapView', costs)],
  graphTabLoad: (job) => [call('graphTabSave', { parts: halves(job) }), attempt('graphTabLoad')],
} satisfies Tasks;
