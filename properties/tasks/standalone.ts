import { buildMesh, type Call, call, edgesOf, type Graph, vertexCount } from '../../src/property/index.ts';
import { meshTaskNames, meshTasks } from './mesh.ts';
import { attempt, type Job, type Task } from './task.ts';
import {
  archText,
  chacoText,
  cutShort,
  marketText,
  meshText,
  pairsText,
  type STRATEGY_TEXTS,
  scotchText,
  strategySource,
} from './texts.ts';

/** A task that reads a text. If `damaged`, the text ends too soon, which tests the routine's error path. */
type ReadingTask = (job: Job, damaged: boolean) => Call[];

const made = { graph: 'made' };

const file = (text: string, { amount }: Job, damaged: boolean) => ({
  file: { text: damaged ? cutShort(text, amount) : text },
});

const loadAs =
  (
    routine: 'graphGeomLoadChac' | 'graphGeomLoadMmkt' | 'graphGeomLoadScot',
    write: (graph: Graph) => string,
  ): ReadingTask =>
  (job, damaged) => [
    call('graphInit', made),
    call('geomInit'),
    attempt(routine, { ...made, ...file(write(job.graph), job, damaged), geometryFile: null, options: '' }),
  ];

const parse =
  (routine: keyof typeof STRATEGY_TEXTS): ReadingTask =>
  ({ amount }, damaged) => {
    const text = strategySource(routine, amount);
    return [
      call('stratInit'),
      attempt(routine, { source: damaged ? cutShort(text, amount) : text }),
      call('stratSave'),
    ];
  };

const readers = {
  graphLoad: (job, damaged) => [
    call('graphInit', made),
    attempt('graphLoad', { ...made, ...file(scotchText(job.graph), job, damaged), base: -1, flags: job.amount % 4 }),
  ],
  graphGeomLoadScot: loadAs('graphGeomLoadScot', scotchText),
  graphGeomLoadChac: loadAs('graphGeomLoadChac', chacoText),
  graphGeomLoadMmkt: loadAs('graphGeomLoadMmkt', marketText),
  meshLoad: (job, damaged) => [
    call('meshInit'),
    attempt('meshLoad', { ...file(meshText(job.graph), job, damaged), base: -1 }),
  ],
  archLoad: (job, damaged) => [call('archInit'), attempt('archLoad', file(archText(job), job, damaged))],
  graphTabLoad: (job, damaged) => [attempt('graphTabLoad', file(pairsText(job.graph), job, damaged))],
  graphOrderLoad: (job, damaged) => [
    call('graphOrderInit'),
    attempt('graphOrderLoad', file(pairsText(job.graph), job, damaged)),
  ],
  stratGraphMap: parse('stratGraphMap'),
  stratGraphOrder: parse('stratGraphOrder'),
  stratGraphPartOvl: parse('stratGraphPartOvl'),
  stratGraphBipart: parse('stratGraphBipart'),
  stratMeshOrder: parse('stratMeshOrder'),
} satisfies Record<string, ReadingTask>;

const allocated =
  (routine: 'mapAlloc' | 'orderAlloc' | 'meshAlloc' | 'geomAlloc' | 'archDomAlloc'): Task =>
  () => [call(routine, {}, { result: 'memory' }), call('memFree')];

export const OF_CUT_TEXT = 'of a cut text';

/** Tasks that draw no random number and make all their own objects. A name starts with the routine under test. */
export const standaloneTasks: Readonly<Record<string, Task>> = {
  ...Object.fromEntries(
    Object.entries<ReadingTask>(readers).flatMap(([routine, read]) => [
      [`${routine} of a text`, (job: Job) => read(job, false)],
      [`${routine} ${OF_CUT_TEXT}`, (job: Job) => read(job, true)],
    ]),
  ),
  ...Object.fromEntries(
    meshTaskNames
      .filter((name) => name !== 'meshOrderCompute')
      .map((name) => [name, (job: Job) => [...edgeMesh(job), ...meshTasks[name]()]]),
  ),
  ...Object.fromEntries(
    (['mapAlloc', 'orderAlloc', 'meshAlloc', 'geomAlloc', 'archDomAlloc'] as const).map((name) => [
      name,
      allocated(name),
    ]),
  ),
  archSub: ({ amount }) => [
    call('archInit', { arch: 'parent' }),
    call('archInit'),
    call('archMesh2', { arch: 'parent', x: amount + 1, y: 2 }),
    attempt('archSub', { count: amount + 1, terminals: Array.from({ length: amount + 1 }, (_, at) => 2 * at) }),
  ],
  stratGraphClusterBuild: ({ amount }) => [
    call('stratInit'),
    attempt('stratGraphClusterBuild', { flags: 0, maxLoad: amount, minDensity: 0.5, imbalance: 0.05 }),
  ],
  stratMeshOrderBuild: () => [call('stratInit'), attempt('stratMeshOrderBuild', { flags: 0, imbalance: 0.1 })],
  contextOptionSetNum: ({ amount }) => [
    call('contextInit'),
    attempt('contextOptionSetNum', { option: amount % 3, value: amount % 2 }),
  ],
};

/** An element for each vertex and for each edge, over the graph's vertices as nodes. */
function edgeMesh({ graph }: Job): Call[] {
  const elements = [...graph.neighbours.map((_, vertex) => [vertex]), ...edgesOf(graph)];
  return buildMesh({ base: graph.base ? 1 : 0, nodeCount: vertexCount(graph), elements });
}
