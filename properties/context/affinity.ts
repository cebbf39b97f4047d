import {
  buildGraph,
  CALLS,
  type Call,
  call,
  choiceInput,
  defineProperty,
  graphInput,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { tasks } from '../tasks/index.ts';
import { perform } from '../tasks/task.ts';

/** A bit for each of 8,192 cores, the most that Linux is built for. */
const MASK_BYTES = 1024;

// Only a build with COMMON_PTHREAD_AFFINITY_LINUX binds threads, as Debian's and conda-forge's do.
export const threadAffinity = defineProperty({
  id: 'context/affinity',
  summary: 'Once its threads have ended, Scotch leaves the caller free to run on the cores that it had.',
  routine: 'contextExit',
  runs: 12,
  inputs: {
    graph: graphInput(),
    task: choiceInput(['graphPart', 'graphOrder']),
    poolSize: choiceInput([2, 3, 1]),
  },
  shown: { calls: CALLS },
  calls: ({ graph, task, poolSize }) => [
    ...buildGraph(graph),
    readCores('before'),
    call('contextInit'),
    call('contextThreadSpawn', { threads: poolSize, cores: null }),
    call('graphInit', { graph: 'container' }),
    call('contextBindGraph'),
    ...perform(tasks[task]({ graph, amount: 3 }), 'task', { graph: 'container' }),
    call('graphExit', { graph: 'container' }),
    call('contextExit'),
    readCores('after'),
  ],
  clauses: {
    'cores-restored': {
      basis: 'implied',
      promise: "The calling thread's affinity is as it was, so the caller's own threads do not crowd onto one core.",
      check: (_, outputs) => checkEqual('the mask of cores', outputs.array('after'), outputs.array('before')),
    },
  },
});

function readCores(into: string): Call {
  const cores = { initial: new Array<number>(MASK_BYTES / 4).fill(0), into };
  // With `ifExported`, a C program looks the routine up, and needs no header for it.
  return call('sched_getaffinity', { thread: 0, bytes: MASK_BYTES, cores }, { ifExported: true });
}
