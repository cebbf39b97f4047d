import { distributedGraphFiles } from '../../properties/distributed/files.ts';
import { excuse, type Graph } from '../../src/property/index.ts';

export default [
  excuse(
    distributedGraphFiles,
    ['loaded'],
    ({ from, graph, distribution }) =>
      from === 'one file' && !!graph.edgeLoads && leavesRankWithoutArcs(graph, distribution.ranks),
  ),
];

/** The first rank reads. Low ranks get the vertices that are left over. */
function leavesRankWithoutArcs({ neighbours }: Graph, ranks: number): boolean {
  const start = (rank: number) =>
    rank * Math.floor(neighbours.length / ranks) + Math.min(rank, neighbours.length % ranks);
  const others = Array.from({ length: ranks - 1 }, (_, at) => neighbours.slice(start(at + 1), start(at + 2)));
  return others.some((own) => own.every((around) => around.length === 0));
}
