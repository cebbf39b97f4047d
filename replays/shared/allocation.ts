import {
  fixedAllocations,
  mappingAllocations,
  overlapAllocations,
  partitionAllocations,
  repartitionAllocations,
} from '../../properties/allocation/mapping.ts';
import { meshOrderingAllocations, orderingAllocations } from '../../properties/allocation/ordering.ts';
import {
  excuse,
  type Graph,
  hasFlag,
  type Property,
  type Strategy,
  type Trigger,
  touch,
  vertexCount,
} from '../../src/property/index.ts';

// The number of an allocation differs between releases, so these triggers go by Scotch's first error instead.

interface WithStrategy {
  readonly graph: Graph;
  readonly strategy: Strategy;
}

export const mappings: readonly Property<WithStrategy>[] = [
  partitionAllocations,
  fixedAllocations,
  repartitionAllocations,
  mappingAllocations,
];

export const withStrategy: readonly Property<WithStrategy>[] = [...mappings, overlapAllocations, orderingAllocations];

/** The built strategies coarsen or dissect nothing smaller than this. */
const LEAST_COARSENED = 80;

/** As a sign: what a defect has spoilt can end the process in any function, or outside Scotch. */
export const ANYWHERE = /(?:)/;

/** Scotch has printed no error. */
export const SILENCE = /^$/;

export function mayCoarsen({ graph }: Pick<WithStrategy, 'graph'>): boolean {
  return vertexCount(graph) >= LEAST_COARSENED;
}

/** These strategies end with the k-way refiner, which parses a strategy of its own if no edge is cut. */
export function refinerMayParse({ strategy }: WithStrategy): boolean {
  return hasFlag(strategy, 'BALANCE');
}

export function touchDissectedMeshes(): Trigger[] {
  return [touch(meshOrderingAllocations, ({ mesh }) => mesh.nodeCount >= LEAST_COARSENED)];
}

/** A trigger of some kind for each case in which the call builds its own strategy. */
export function inDefaultStrategies(
  trigger: <Inputs>(property: Property<Inputs>, applies: (inputs: Inputs) => boolean) => Trigger,
): Trigger[] {
  return [
    ...withStrategy.map((property) => trigger(property, ({ strategy }) => strategy.kind === 'default')),
    trigger(meshOrderingAllocations, ({ imbalance }) => imbalance === 'default'),
  ];
}

/** The call reports success after this error, and its result is made of what was never written. */
export function excuseSuccessAfter(error: RegExp, property: Property): Trigger {
  const clauses = property.clauses.map(([name]) => name);
  return excuse(property, clauses, (_, outputs) => error.test(outputs.errors()?.[0] ?? ''));
}
