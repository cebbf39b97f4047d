import {
  anySizeGraphInput,
  buildDgraph,
  type Call,
  call,
  choiceInput,
  defineInput,
  defineProperty,
  distributionInput,
  levelName,
  MOST_THREADS,
  numberInput,
  onEachRank,
  partCountInput,
  type Share,
  type ThreadLevel,
} from '../../src/property/index.ts';
import { compact } from '../metis/calls.ts';
import { grossBalance, partRange } from '../partition/clauses.ts';
import { gatheredOrderingClauses, gatherOrdering, parallelOrdering } from './ordering.ts';
import { type Distributed, gathered, joinedAs } from './ranks.ts';

export interface Threaded extends Distributed {
  readonly level: ThreadLevel;
  /** Of the first rank, and of each second one after it. */
  readonly evenThreads: number;
  readonly oddThreads: number;
}

const DEFAULT = { kind: 'default' } as const;

const LEVELS: readonly ThreadLevel[] = ['multiple', 'multiple', 'funneled', 'funneled', 'single'];
const anyLevel = choiceInput(LEVELS, (level) => `level ${level}`);

const threadCount = defineInput<number>({
  ...numberInput(1, MOST_THREADS),
  draw: (dice, { threads }) => threads ?? dice.pick([1, 2, 2, 2, 3, 4]),
});

/** Each level and rank count is a job of its own, which takes a second to start. */
const fewRanks = defineInput({
  ...distributionInput,
  draw: (dice, limits) => distributionInput.draw(dice, { ...limits, ranks: limits.ranks ?? dice.pick([2, 3, 4]) }),
});

// A case is only run at a level that the build can do with. Threads only have work from a few hundred vertices on.
const inputs = {
  graph: anySizeGraphInput({ smallest: 100 }),
  distribution: fewRanks,
  level: defineInput<ThreadLevel>({
    ...anyLevel,
    draw: (dice, { threads = 1 }) => dice.pick(threads > 1 ? LEVELS.slice(0, -1) : LEVELS),
  }),
  evenThreads: threadCount,
  oddThreads: threadCount,
};

const shown = {
  evenThreads: null,
  oddThreads: null,
  level: ({ level }: Threaded) => levelName(level),
  threads: (given: Threaded) => `by rank: ${threadsByRank(given).join(' ')}`,
};

export const threadedPartition = defineProperty({
  id: 'distributed/threaded-partition',
  summary: 'Every vertex gets a part, whatever threads each rank has and at each thread level that the build allows.',
  routine: 'dgraphPart',
  runs: 25,
  mediumRuns: 2,
  inputs: { ...inputs, partCount: partCountInput() },
  shown,
  calls: (given) =>
    withThreads(given, ({ from, to }) => [
      call('stratInit'),
      call('dgraphPart', { partCount: given.partCount }, { lengths: { parts: to - from } }),
    ]),
  clauses: {
    'part-range': gathered<Threaded & { partCount: number }>(partRange, joinedAs('parts')),
    'gross-balance': {
      basis: grossBalance.basis,
      promise: grossBalance.promise,
      check: (given, outputs) => grossBalance.check({ ...given, strategy: DEFAULT }, joinedAs('parts')(given, outputs)),
    },
  },
});

export const threadedOrdering = defineProperty({
  id: 'distributed/threaded-ordering',
  summary: 'The ordering is sound, whatever threads each rank has and at each thread level that the build allows.',
  routine: 'dgraphOrderCompute',
  runs: 25,
  mediumRuns: 2,
  inputs,
  shown,
  calls: (given) =>
    withThreads(given, (share) => [
      ...parallelOrdering({ ...given, strategy: DEFAULT }),
      ...gatherOrdering(given.graph, share),
    ]),
  clauses: gatheredOrderingClauses,
});

/** MPI_THREAD_SINGLE allows a process no second thread. */
export function threadsByRank({ level, evenThreads, oddThreads, distribution }: Threaded): number[] {
  return Array.from({ length: distribution.ranks }, (_, rank) =>
    level === 'single' ? 1 : rank % 2 ? oddThreads : evenThreads,
  );
}

function withThreads(given: Threaded, calls: (share: Share) => Call[]): Call[] {
  const { graph, distribution, level } = given;
  return onEachRank(graph, distribution, (share) => {
    const [init, build] = buildDgraph(compact(graph), share);
    const setting = { threads: threadsByRank(given)[share.rank]!, ...(level !== 'multiple' && { threadLevel: level }) };
    return [{ ...init!, ...setting }, build!, ...calls(share)];
  });
}
