import type { RoutineName } from './index.ts';
import type { Structure } from './roles.ts';

/** The routine that tells each structure's size. Older releases lack some. */
export const SIZE_ROUTINES: Partial<Record<Structure, RoutineName>> = {
  Arch: 'archSizeof',
  ArchDom: 'archDomSizeof',
  Context: 'contextSizeof',
  Geom: 'geomSizeof',
  Graph: 'graphSizeof',
  Mapping: 'mapSizeof',
  Mesh: 'meshSizeof',
  Ordering: 'orderSizeof',
  Strat: 'stratSizeof',
};

export const PARALLEL_SIZE_ROUTINES: typeof SIZE_ROUTINES = {
  Dgraph: 'dgraphSizeof',
  DgraphHaloReq: 'dgraphHaloReqSizeof',
  Dmapping: 'dmapSizeof',
  Dordering: 'dorderSizeof',
};

/** The constant of the Fortran header that gives a structure's size in doubles, without `SCOTCH_`. */
export function dimensionOf(structure: string): string {
  return `${structure.replace(/(?<=ap)ping$|(?<=rder)ing$/, '').toUpperCase()}DIM`;
}
