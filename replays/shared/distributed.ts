import { distributedResultFiles } from '../../properties/distributed/files.ts';
import type { Ordering } from '../../properties/distributed/ordering.ts';
import type { Distributed } from '../../properties/distributed/ranks.ts';
import { repeatableResults } from '../../properties/distributed/repeatable.ts';
import { threadedOrdering } from '../../properties/distributed/threads.ts';
import { untouchedDgraph } from '../../properties/distributed/untouched.ts';
import { compact } from '../../properties/metis/calls.ts';
import { parmetisOrdering } from '../../properties/parmetis/ordering.ts';
import { type Graph, hasFlag, type Strategy, type Trigger, total, touch } from '../../src/property/index.ts';

/** In the properties that order with the default strategy, among other things. */
export function touchDefaultOrdering(applies: (inputs: Ordering) => boolean): Trigger[] {
  const orders = (routine: string, inputs: Distributed) =>
    routine === 'dgraphOrderCompute' && applies({ ...inputs, strategy: { kind: 'default' } });
  const ordersCompact = (inputs: Distributed) =>
    orders('dgraphOrderCompute', { ...inputs, graph: compact(inputs.graph) });
  return [
    touch(repeatableResults, (inputs) => orders(inputs.routine, inputs)),
    touch(untouchedDgraph, (inputs) => orders(inputs.task, inputs)),
    touch(threadedOrdering, ordersCompact),
    touch(parmetisOrdering, ({ graph: { base, neighbours }, distribution }) =>
      ordersCompact({ graph: { base, neighbours }, distribution }),
    ),
    touch(distributedResultFiles, (inputs) => inputs.routine.startsWith('dgraphOrder') && ordersCompact(inputs)),
  ];
}

export function mostLevels(strategy: Strategy): number {
  return strategy.kind === 'built' && hasFlag(strategy, 'LEVELMAX') ? (strategy.levels ?? 0) : Number.POSITIVE_INFINITY;
}

export function hasNeighbourhoodAbove({ neighbours, vertexLoads }: Graph, share: number): boolean {
  const loadOf = (vertices: readonly number[]) => total(vertices.map((vertex) => vertexLoads?.[vertex] ?? 1));
  const limit = share * loadOf([...neighbours.keys()]);
  return neighbours.some((around, vertex) => loadOf([vertex, ...around]) > limit);
}
