import {
  buildGraph,
  CALLS,
  type Call,
  type Clause,
  call,
  choiceInput,
  defineInput,
  defineProperty,
  type Graph,
  graphInput,
  manualSection,
  nameInput,
  numberInput,
  type Outputs,
} from '../../src/property/index.ts';
import { checkEqual, checkRange } from '../checks/arrays.ts';
import { edgesToAncestors } from '../checks/block-tree.ts';
import { orderingClauses } from '../checks/ordering.ts';
import { rowsOfGraph } from '../checks/ordering-blocks.ts';
import { tasks } from '../tasks/index.ts';
import { checkSameOutputs, perform } from '../tasks/task.ts';

const THREADED = ['graphPart', 'graphPartFixed', 'graphPartOvl', 'graphOrder', 'graphCoarsen'] as const;

const anySize = graphInput();
const large = graphInput({ smallest: 250 });

/** Dissection and multilevel code start past 240 vertices; a small graph leaves some threads with nothing to do. */
const oftenLarge = defineInput<Graph>({
  ...anySize,
  draw: (dice, limits) => (dice.percent(50) ? large : anySize).draw(dice, limits),
});

type Inputs = { readonly graph: Graph; readonly task: (typeof THREADED)[number] };

// Not promised: the same result for another number of threads, or for the same number outside deterministic mode.
export const contextThreads = defineProperty({
  id: 'context/threads',
  summary: 'With several threads, results are valid, and in deterministic mode they repeat.',
  routine: 'contextThreadSpawn',
  runs: 50,
  inputs: {
    graph: oftenLarge,
    task: nameInput(THREADED),
    amount: numberInput(1, 6),
    threads: choiceInput([1, 1, 2, 2, 2, 3, 3, 4, 5], () => 'threads'),
    pool: choiceInput(['spawned', 'spawned', 'unbound', 'imported', 'imported'], (pool) => `${pool} threads`),
    deterministic: choiceInput([true, true, false], () => 'not deterministic'),
  },
  shown: { amount: null, calls: CALLS },
  calls: ({ task, threads, pool, deterministic, ...job }) => [
    ...buildGraph(job.graph),
    call('contextInit'),
    call('contextOptionSetNum', { option: 0, value: Number(deterministic) }),
    ...startThreads(pool, threads),
    call('graphInit', { graph: 'container' }),
    call('contextBindGraph'),
    ...(deterministic ? ['first', 'again'] : ['first']).flatMap((name) => [
      call('contextRandomReset'),
      ...perform(tasks[task](job), name, { graph: 'container' }),
    ]),
  ],
  blame: (routine, { task }) => (routine === 'contextThreadSpawn' ? task : undefined),
  clauses: {
    status: {
      basis: 'implied',
      promise: 'The routine succeeds, though a coarsening may decline.',
      symptom: 'error',
      check: ({ task }, outputs) =>
        checkRange('status', [outputs.number('first.status')], 0, Number(task === 'graphCoarsen')),
    },
    'part-range': {
      basis: 'documented',
      promise: 'Each vertex gets one of the parts asked for, or lies in the overlap.',
      check: ({ task, amount }, outputs) =>
        gave(outputs, 'parts')
          ? checkRange('parts', outputs.array('first.parts'), task === 'graphPartOvl' ? -1 : 0, amount)
          : undefined,
    },
    'coarse-graph': {
      basis: 'implied',
      promise: 'The coarse graph passes graphCheck.',
      check: (_, outputs) =>
        gave(outputs, 'check') ? checkEqual('check', outputs.number('first.check'), 0) : undefined,
    },
    ...whereOrdered(),
    repeats: {
      basis: 'documented',
      section: manualSection('8.21.4'),
      promise: 'In deterministic mode, the same call after a reset gives the same result.',
      check: ({ deterministic }, outputs) => (deterministic ? checkSameOutputs(outputs, 'first', 'again') : undefined),
    },
  },
});

/** A case runs on one thread, so it can only import a pool of that one thread. */
function startThreads(pool: string, threads: number): Call[] {
  if (pool === 'imported' && threads === 1)
    return [call('contextThreadImport1', { threads }), call('contextThreadImport2', { rank: 0 })];
  return [call('contextThreadSpawn', { threads, cores: pool === 'unbound' ? new Array(threads).fill(-1) : null })];
}

function gave(outputs: Outputs, name: string): boolean {
  return outputs.number('first.status') === 0 && outputs.has(`first.${name}`);
}

function whereOrdered(): Record<string, Clause<Inputs>> {
  const clauses = { ...orderingClauses(rowsOfGraph), 'edges-to-ancestors': edgesToAncestors };
  return Object.fromEntries(
    Object.entries(clauses).map(([name, clause]): [string, Clause<Inputs>] => [
      name,
      {
        ...clause,
        check: (inputs, outputs) =>
          gave(outputs, 'permutation') ? clause.check(inputs, outputs.under('first')) : undefined,
      },
    ]),
  );
}
