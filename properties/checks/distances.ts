import { edgeCount, type Graph, vertexCount } from '../../src/property/index.ts';

/** Up to this size, distances are measured from every vertex. */
export const LARGEST_EXACT = 24;

/** The length of each shortest path from `root`, where edge loads are lengths. Other components are infinitely far. */
export function distancesFrom({ neighbours, edgeLoads }: Graph, root: number): number[] {
  const distances = neighbours.map(() => Number.POSITIVE_INFINITY);
  distances[root] = 0;
  const heap: Entry[] = [[0, root]];
  while (heap.length > 0) {
    const [distance, vertex] = popNearest(heap);
    if (distance > distances[vertex]!) continue;
    neighbours[vertex]!.forEach((next, at) => {
      const through = distance + (edgeLoads?.[vertex]?.[at] ?? 1);
      if (through >= distances[next]!) return;
      distances[next] = through;
      push(heap, [through, next]);
    });
  }
  return distances;
}

/**
 * What repeated sweeps can find in a connected graph, each starting at a vertex farthest from the last start: no more
 * than the diameter, and no less than a second sweep gives. That is half the diameter at least, and all of it in a tree.
 */
export function sweepBounds(graph: Graph): [least: number, most: number] {
  const size = vertexCount(graph);
  if (size === 0) return [0, 0];
  if (size <= LARGEST_EXACT) {
    const table = graph.neighbours.map((_, root) => distancesFrom(graph, root));
    const eccentricities = table.map(largest);
    const second = table.flatMap((row, root) => eccentricities.filter((_, end) => row[end] === eccentricities[root]));
    return [Math.min(...second), largest(eccentricities)];
  }
  const first = distancesFrom(graph, 0);
  const second = largest(distancesFrom(graph, first.indexOf(largest(first))));
  return edgeCount(graph) === size - 1 ? [second, second] : [Math.ceil(second / 2), 2 * largest(first)];
}

type Entry = readonly [distance: number, vertex: number];

function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

function push(heap: Entry[], entry: Entry): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1]![0] > entry[0]; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1]!;
  heap[at] = entry;
}

function popNearest(heap: Entry[]): Entry {
  const nearest = heap[0]!;
  const last = heap.pop()!;
  let at = 0;
  for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1]![0] < heap[child]![0]) child++;
    if (heap[child]![0] >= last[0]) break;
    heap[at] = heap[child]!;
  }
  if (heap.length > 0) heap[at] = last;
  return nearest;
}
