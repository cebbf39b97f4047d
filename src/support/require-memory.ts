import { getHeapStatistics } from 'node:v8';
import { MIB, memoryUse, tooLittleMemory } from './limits.ts';

/** Measured on grids, with a quarter to spare. Most is uncollected garbage, since V8 heeds only its own heap limit. */
const GRAPH_BYTES = { vertex: 500, arc: 100 };
const LIVE_SHARE = 0.5;
const LEAST_BYTES = 64 * MIB;

export function requireMemoryForGraph(vertices: number, arcs: number, what: string): void {
  requireMemory(LEAST_BYTES + GRAPH_BYTES.vertex * vertices + GRAPH_BYTES.arc * arcs, what);
}

/** V8 aborts when it runs out of memory, and nothing can catch that. So large work asks before it starts. */
export function requireMemory(bytes: number, what: string): void {
  const container = (process.constrainedMemory() || Number.POSITIVE_INFINITY) - process.memoryUsage.rss();
  const left = Math.min(memoryUse().left, container);
  if (left < bytes) {
    const fix = 'Raise the limit (ulimit -v, ulimit -d, or that of the container), or give a smaller input.';
    throw tooLittleMemory(what, bytes, left, fix);
  }
  const heap = getHeapStatistics().total_available_size;
  if (heap < LIVE_SHARE * bytes) {
    const fix = `Give Node a larger heap: NODE_OPTIONS=--max-old-space-size=${Math.ceil(bytes / MIB)}`;
    throw tooLittleMemory(what, LIVE_SHARE * bytes, heap, fix);
  }
}
