import { levelName, type ThreadNeeds } from '../../model/behaviour.ts';
import { buildDgraph, onEachRank } from '../../model/distribution.ts';
import { cubeGraph } from '../../model/graph/grid.ts';
import { call, type Program, type ThreadLevel } from '../../model/program.ts';
import type { Jobs } from './jobs.ts';
import { CALLS_FROM_THREADS } from './protocol.ts';

/** With three ranks, both halves of a split have work, and one of them has messages to send. */
const PROBE = { side: 8, ranks: 3, parts: 4, seconds: 20 };

/** What a build needs with threads and with one thread in each rank, found by watching which threads call MPI. */
export async function threadLevelsOf(watched: Jobs): Promise<ThreadNeeds> {
  const suffices = async (threadLevel: 'single' | 'funneled', threads: number) => {
    const seen = await watched.execute({ program: probe(threadLevel, threads) }, PROBE.seconds);
    if (seen.kind !== 'returned' || seen.failed) return false;
    return Object.entries(seen.values).every(([name, value]) => !name.endsWith(CALLS_FROM_THREADS) || value === 0);
  };
  const withThreads = (await suffices('funneled', 2)) ? 'funneled' : 'multiple';
  return { withThreads, withOneThread: (await suffices('single', 1)) ? 'single' : withThreads };
}

/** Why a program's thread level is too low for the build, if it is. */
export function levelRefusal(needs: ThreadNeeds, level: ThreadLevel, hasThreads: boolean): string | undefined {
  const needed = hasThreads ? needs.withThreads : needs.withOneThread;
  return needed === 'single' || needed === level
    ? undefined
    : `the build needs ${levelName(needed)}${hasThreads ? ' with threads' : ''}`;
}

function probe(threadLevel: 'single' | 'funneled', threads: number): Program {
  const graph = cubeGraph(PROBE.side);
  return [
    call('randomReset', {}, { threads, threadLevel }),
    ...onEachRank(graph, { ranks: PROBE.ranks }, (share) => [
      ...buildDgraph(graph, share),
      ...['strategy', 'other'].map((strategy) => call('stratInit', { strategy })),
      call('dgraphPart', { partCount: PROBE.parts }, { lengths: { parts: share.to - share.from } }),
      call('dgraphOrderInit'),
      call('dgraphOrderCompute', { strategy: 'other' }),
    ]),
  ];
}
