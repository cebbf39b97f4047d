import type { Setting } from '../../model/behaviour.ts';
import { buildGraph } from '../../model/calls.ts';
import { buildDgraph, onEachRank } from '../../model/distribution.ts';
import { cubeGraph } from '../../model/graph/grid.ts';
import { type Call, call, type Program } from '../../model/program.ts';

/** Large enough for threads to race in the coarsening. Three ranks take messages in more than one order. */
const WORK = { side: 16, parts: 5, ranks: 3, threads: 2 };

const DETERMINISTIC = 0;

/** Partitions a grid so many times, from a reset and unseeded generator. `drawn` shows where that generator starts. */
export function repetitions(times: number, hasRanks: boolean, setting?: Setting): Program {
  const graph = cubeGraph(WORK.side);
  const threads = setting === 'one-thread' ? 1 : WORK.threads;
  const [object, part] = hasRanks ? (['dgraph', 'dgraphPart'] as const) : (['graph', 'graphPart'] as const);
  const isBound = setting === 'deterministic-option';
  const repeated = (vertices: number): Call[] => [
    ...(isBound ? deterministicContainer(hasRanks) : []),
    ...Array.from({ length: times }, (_, at) => [
      call('randomReset'),
      call('stratInit', { strategy: `strategy${at}` }),
      call(
        part,
        {
          [object]: isBound ? 'container' : object,
          partCount: WORK.parts,
          strategy: `strategy${at}`,
          parts: `parts${at}`,
        },
        { lengths: { parts: vertices } },
      ),
    ]).flat(),
  ];
  return [
    call('randomReset', {}, { threads, ...(setting === 'deterministic-variable' && { deterministic: true }) }),
    call('randomVal', { limit: 2 ** 30 }, { result: 'drawn', ifExported: true }),
    ...(hasRanks
      ? onEachRank(graph, { ranks: WORK.ranks }, (share) => [
          ...buildDgraph(graph, share),
          ...repeated(share.to - share.from),
        ])
      : [...buildGraph(graph), ...repeated(graph.neighbours.length)]),
  ];
}

function deterministicContainer(hasRanks: boolean): Call[] {
  return [
    call('contextInit'),
    call('contextOptionSetNum', { option: DETERMINISTIC, value: 1 }),
    ...(hasRanks
      ? [call('dgraphInit', { dgraph: 'container' }), call('contextBindDgraph')]
      : [call('graphInit', { graph: 'container' }), call('contextBindGraph')]),
  ];
}
