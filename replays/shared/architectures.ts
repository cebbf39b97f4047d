import { architectureOnFullDisk } from '../../properties/files/full-disk.ts';
import { architectureFiles } from '../../properties/mapping/architecture-files.ts';
import { completeMapping, mappingCorners } from '../../properties/mapping/complete.ts';
import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { architectureDomains } from '../../properties/mapping/domains.ts';
import { mappingMethods } from '../../properties/mapping/methods.ts';
import { architectureTerminals } from '../../properties/mapping/terminals.ts';
import {
  type Architecture,
  type Graph,
  type Property,
  type RoutineName,
  type Trigger,
  total,
  touch,
} from '../../src/property/index.ts';
import { excuseFailedCall } from './failed-calls.ts';

type ArchitectureTest = (architecture: Architecture, inputs: object) => boolean;

/** Up to here, tables that grow exponentially with the depth of a tree of domains stay within some millions of cells. */
export const AFFORDABLE_DEPTH = 10;

/** Every property that makes an architecture. */
const makers: readonly Property<{ architecture: Architecture }>[] = [
  completeMapping,
  constrainedMapping,
  mappingCorners,
  architectureTerminals,
  architectureDomains,
  architectureFiles,
  mappingMethods,
  architectureOnFullDisk,
];

export const touchMaking = (test: ArchitectureTest): Trigger[] =>
  makers.map((maker) => touch(maker, (one) => test(one.architecture, one)));

export const excuseRefusal = (routine: RoutineName, test: ArchitectureTest, message = /./): Trigger[] =>
  makers.map((maker) => excuseFailedCall(maker, routine, message, (one) => test(one.architecture, one)));

export function hasGappedEdgeLoads({ edgeLoads, gaps }: Graph): boolean {
  return edgeLoads !== undefined && total(gaps) > 0;
}

/** A vertex that a greedy matching leaves alone may add a level to the coarsening. */
export function unmatchedCount({ neighbours }: Graph): number {
  const free = new Set(neighbours.keys());
  for (const vertex of free) {
    const mate = neighbours[vertex]!.find((next) => free.has(next));
    if (mate !== undefined) for (const matched of [vertex, mate]) free.delete(matched);
  }
  return free.size;
}

/** For a complete target, Scotch uses another implementation of recursive bipartitioning. */
export function isComplete({ kind, subsets }: Architecture): boolean {
  return (kind === 'archCmplt' || kind === 'archCmpltw') && !subsets;
}
