import { call, componentsOf, vertexCount } from '../../src/property/index.ts';
import { attempt, type Job, type Task, type Tasks } from './task.ts';

const RATIOS = [1, 0.8, 0.6];

/** Building a decomposition takes time and memory that grow with the square of the size. */
const LARGEST_TARGET = 40;

const made = { graph: 'made' };
const inspectMade = [call('graphCheck', made, { result: 'check' }), call('graphSave', made)];

const saveAs =
  (routine: 'graphGeomSaveChac' | 'graphGeomSaveMmkt' | 'graphGeomSaveScot'): Task =>
  () => [call('geomInit'), attempt(routine, { options: '' })];

/** Tasks that read a graph, or derive another object from it. */
export const graphTasks = {
  graphCheck: () => [attempt('graphCheck')],
  graphSize: () => [call('graphSize')],
  graphData: () => [call('graphData')],
  graphStat: () => [call('graphStat')],
  graphBase: ({ graph }) => [
    call('graphBase', { base: 1 - graph.base }, { result: 'former' }),
    call('graphSave'),
    call('graphBase', { base: graph.base }, { result: 'latter' }),
  ],
  graphColor: () => [attempt('graphColor', { flags: 0 })],
  graphDiamPV: () => [call('graphDiamPV', {}, { result: 'diameter' })],
  graphSave: () => [attempt('graphSave')],
  graphDump: () => [attempt('graphDump', { prefix: 'a', suffix: 'z' })],
  graphGeomSaveChac: saveAs('graphGeomSaveChac'),
  graphGeomSaveMmkt: saveAs('graphGeomSaveMmkt'),
  graphGeomSaveScot: saveAs('graphGeomSaveScot'),
  graphCoarsen: (job) => [
    call('graphInit', made),
    attempt(
      'graphCoarsen',
      { minimum: 1, ratio: ratioOf(job), flags: 0, coarse: 'made' },
      { lengths: { multinodes: 2 * Math.ceil(vertexCount(job.graph) * ratioOf(job)) } },
    ),
    ...inspectMade,
  ],
  graphCoarsenMatch: (job) => [
    attempt('graphCoarsenMatch', { coarseCount: { initial: 1 }, ratio: ratioOf(job), flags: 0 }),
  ],
  graphCoarsenBuild: ({ graph }) => [
    call('graphInit', made),
    attempt('graphCoarsenBuild', {
      coarseCount: vertexCount(graph),
      mates: { initial: everyNth({ graph, amount: 1 }) },
      coarse: 'made',
    }),
    ...inspectMade,
  ],
  graphInduceList: (job) => [
    call('graphInit', made),
    attempt('graphInduceList', { ...listOf(job), induced: 'made' }),
    ...inspectMade,
  ],
  graphInducePart: (job) => [
    call('graphInit', made),
    attempt('graphInducePart', {
      count: everyNth(job).length,
      parts: job.graph.neighbours.map((_, vertex) => Number(vertex % job.amount === 0)),
      part: 1,
      induced: 'made',
    }),
    ...inspectMade,
  ],
  archBuild0: (job) =>
    isTarget(job)
      ? [call('archInit'), call('stratInit'), attempt('archBuild0', listOf({ ...job, amount: 1 })), call('archSave')]
      : [],
  archBuild2: (job) =>
    isTarget(job)
      ? [
          call('archInit'),
          attempt('archBuild2', listOf({ ...job, amount: 1 })),
          call('archSize', {}, { result: 'size' }),
        ]
      : [],
} satisfies Tasks;

export function listOf(job: Job): { count: number; list: number[] } {
  const list = everyNth(job);
  return { count: list.length, list };
}

function everyNth({ graph, amount }: Job): number[] {
  return [...graph.neighbours.keys()].filter((vertex) => vertex % amount === 0).map((vertex) => vertex + graph.base);
}

function ratioOf({ amount }: Job): number {
  return RATIOS[(amount - 1) % RATIOS.length]!;
}

export function isTarget({ graph }: Job): boolean {
  return vertexCount(graph) > 1 && vertexCount(graph) <= LARGEST_TARGET && componentsOf(graph).length === 1;
}
