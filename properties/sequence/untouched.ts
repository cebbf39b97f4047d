import {
  buildGraph,
  buildMesh,
  CALLS,
  type Call,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  grfText,
  INT32_MAX,
  meshInput,
  nameInput,
  numberInput,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { type TaskName, taskNames, tasks } from '../tasks/index.ts';
import { meshTaskNames, meshTasks } from '../tasks/mesh.ts';
import { checkSameOutputs, perform } from '../tasks/task.ts';

/** Tasks that only read, copy or write out, and so have no use for a random number. */
const DRAWS_NOTHING = /^graph(Check|Size|Data|Stat|Base|Dump|Induce\w+|\w*(Save|Load|View)\w*)$/;

const STRATEGIES = ['mappingStrategy', 'orderingStrategy', 'overlapStrategy'];
const LENT = Object.fromEntries(['graph', 'target', ...STRATEGIES].map((name) => [name, name]));

// The guards see a write to an array of the caller's. Only reading back shows one to a structure, or to Scotch's arrays.
export const untouchedGraph = defineProperty({
  id: 'sequence/untouched',
  summary: 'A call leaves its graph, its target and its strategy as they were.',
  routine: 'graphData',
  runs: 250,
  inputs: {
    graph: graphInput({ labels: true }),
    task: nameInput(taskNames),
    amount: numberInput(1, 8),
    origin: choiceInput(['built', 'loaded'], () => 'a loaded graph'),
  },
  shown: { amount: null, calls: CALLS },
  calls: ({ task, origin, ...job }) => [
    ...(origin === 'built' ? buildGraph(job.graph) : loadGraph(job.graph)),
    ...targetAndStrategies(job.amount + 1),
    ...readBack('before'),
    call('randomReset'),
    ...perform(tasks[task](job), 'task', LENT),
    ...readBack('after'),
  ],
  blame: (routine, { task }) => (routine === 'graphData' ? task : undefined),
  clauses: {
    'graph-kept': kept('graph', 'The graph has the same arrays, statistics and file after the call as before.'),
    'target-kept': kept('target', 'The architecture saves the same file after the call as before.'),
    'strategy-kept': kept('strategy', 'A filled strategy saves the same text after the call as before.'),
    'generator-kept': {
      basis: 'implied',
      promise: 'A routine that only reads, copies or writes out does not move the random generator.',
      check: ({ task }: { task: TaskName }, outputs) =>
        DRAWS_NOTHING.test(task)
          ? checkEqual('the next random number', outputs.number('after.random'), outputs.number('before.random'))
          : undefined,
    },
  },
});

export const untouchedMesh = defineProperty({
  id: 'sequence/untouched-mesh',
  summary: 'A call leaves its mesh as it was.',
  routine: 'meshData',
  runs: 120,
  inputs: { mesh: meshInput(), task: nameInput(meshTaskNames) },
  calls({ mesh, task }) {
    const read = (when: string) => [
      call('meshData', {}, { prefix: `${when}.mesh` }),
      call('meshStat', {}, { prefix: `${when}.mesh` }),
      call('meshCheck', {}, { result: `${when}.mesh.check` }),
    ];
    const performed = perform(meshTasks[task](), 'task', { mesh: 'mesh', original: 'mesh' });
    return [...buildMesh(mesh), ...read('before'), ...performed, ...read('after')];
  },
  blame: (routine, { task }) => (routine === 'meshData' ? task : undefined),
  clauses: { 'mesh-kept': kept('mesh', 'The mesh has the same arrays and statistics after the call as before.') },
});

function kept(object: string, promise: string): Clause<unknown> {
  return {
    basis: 'implied',
    promise,
    check: (_, outputs) => checkSameOutputs(outputs, `before.${object}`, `after.${object}`),
  };
}

function loadGraph(graph: Graph): Call[] {
  return [call('graphInit'), call('graphLoad', { file: { text: grfText(graph) }, base: -1, flags: 0 })];
}

function targetAndStrategies(partCount: number): Call[] {
  const built = { flags: 0, partCount, imbalance: 0.05 };
  const weights = Array.from({ length: partCount }, (_, part) => 2 + (part % 2));
  return [
    call('archInit', { arch: 'target' }),
    call('archCmpltw', { arch: 'target', size: partCount, weights }),
    ...STRATEGIES.map((strategy) => call('stratInit', { strategy })),
    call('stratGraphMapBuild', { strategy: 'mappingStrategy', ...built }),
    call('stratGraphPartOvlBuild', { strategy: 'overlapStrategy', ...built }),
    call('stratGraphOrderBuild', { strategy: 'orderingStrategy', flags: 0, levels: 0, imbalance: 0.2 }),
  ];
}

function readBack(when: string): Call[] {
  const prefix = `${when}.graph`;
  return [
    call('randomVal', { limit: INT32_MAX }, { result: `${when}.random` }),
    call('graphData', {}, { prefix }),
    call('graphStat', {}, { prefix }),
    call('graphSave', {}, { prefix }),
    call('graphCheck', {}, { result: `${prefix}.check` }),
    call('archSave', { arch: 'target' }, { prefix: `${when}.target` }),
    ...STRATEGIES.map((strategy) =>
      call('stratSave', { strategy, file: `${when}.strategy.${strategy}` }, { optional: true }),
    ),
  ];
}
