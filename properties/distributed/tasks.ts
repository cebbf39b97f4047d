import { type Call, call, type Share } from '../../src/property/index.ts';
import { parallelOrdering } from './ordering.ts';
import type { Distributed } from './ranks.ts';

/** One ordinary use of a routine on the object `dgraph`, or on a container for it. Its own objects end in `name`. */
type Task = (inputs: Distributed, share: Share, dgraph: string, name: string) => Call[];

const made = (name: string) => call('dgraphInit', { dgraph: `made${name}` });
const eachVertex = ({ from, to }: Share, value: (vertex: number) => number) =>
  Array.from({ length: to - from }, (_, at) => value(from + at));

const PART_COUNT = 3;

export const distributedTasks = {
  dgraphCheck: (_inputs, _share, dgraph) => [call('dgraphCheck', { dgraph })],
  dgraphPart: (_, { from, to }, dgraph, name) => [
    call('stratInit', { strategy: `strategy${name}` }),
    call(
      'dgraphPart',
      { dgraph, partCount: PART_COUNT, strategy: `strategy${name}` },
      { lengths: { parts: to - from } },
    ),
  ],
  dgraphOrderCompute: (inputs, { from, to }, dgraph, name) => [
    ...parallelOrdering({ ...inputs, strategy: { kind: 'default' } }, dgraph, name),
    call('dgraphOrderPerm', { dgraph, dordering: `dordering${name}` }, { lengths: { ranks: to - from } }),
  ],
  dgraphCoarsen: (_, { from, to }, dgraph, name) => [
    made(name),
    call(
      'dgraphCoarsen',
      { dgraph, minimum: 0, ratio: 1, flags: 0, coarse: `made${name}` },
      { lengths: { multinodes: 2 * (to - from) } },
    ),
  ],
  dgraphInducePart: (_, share, dgraph, name) => [
    made(name),
    call('dgraphInducePart', {
      dgraph,
      parts: eachVertex(share, (vertex) => vertex % 2),
      part: 0,
      count: -1,
      induced: `made${name}`,
    }),
  ],
  dgraphRedist: ({ distribution }, share, dgraph, name) => [
    made(name),
    call('dgraphRedist', {
      dgraph,
      parts: eachVertex(share, (vertex) => vertex % distribution.ranks),
      permutation: null,
      spareVertices: 0,
      spareArcs: 0,
      moved: `made${name}`,
    }),
  ],
  dgraphBand: ({ graph }, share, dgraph, name) => [
    made(name),
    call('dgraphBand', {
      dgraph,
      seedCount: Math.min(1, share.to - share.from),
      seeds: { initial: eachVertex(share, () => graph.base) },
      distance: 2,
      band: `made${name}`,
    }),
  ],
  dgraphGather: (_inputs, _share, dgraph, name) => [
    call('graphInit', { graph: `made${name}` }),
    call('dgraphGather', { dgraph, graph: `made${name}` }),
  ],
} satisfies Record<string, Task>;

export type DistributedTask = keyof typeof distributedTasks;
