import { partitionCorners } from '../../properties/partition/corners.ts';
import { type Graph, markedParts, type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { loopsIn: /^kgraphMapRbVfloMerge$/ };

export default showing(signs, [
  touch(
    partitionCorners,
    ({ graph, partCount, routine }) =>
      routine.endsWith('Fixed') && overfillsFixedTable(graph, markedParts(graph, 'fixed', partCount)),
  ),
]);

/** Fixed vertices that all weigh 0 are left out when their hash table is sized. It then has 8 slots, or a few more. */
function overfillsFixedTable({ vertexLoads }: Graph, fixed: readonly number[]): boolean {
  const weightless = fixed.every((part, vertex) => part < 0 || vertexLoads?.[vertex] === 0);
  return weightless && fixed.includes(-1) && new Set(fixed.filter((part) => part >= 0)).size >= 8;
}
