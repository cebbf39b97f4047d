import { archRoutines } from './arch.ts';
import { contextRoutines } from './context.ts';
import { graphRoutines } from './graph.ts';
import { mappingRoutines } from './mapping.ts';
import { meshRoutines } from './mesh.ts';
import { metisRoutines } from './metis.ts';
import { orderingRoutines } from './ordering.ts';
import { parallelRoutines } from './parallel.ts';
import { strategyRoutines } from './strategy.ts';

/** Every routine that a case can call, by its name without `SCOTCH_`. A new routine is one entry. */
export const routines = {
  ...archRoutines,
  ...contextRoutines,
  ...graphRoutines,
  ...mappingRoutines,
  ...meshRoutines,
  ...metisRoutines,
  ...orderingRoutines,
  ...strategyRoutines,
  ...parallelRoutines,
};

export type RoutineName = keyof typeof routines;

export const routineNames = Object.keys(routines) as RoutineName[];

/** The name in `scotch.h` or `metis.h`, without a build's suffix. */
export function cName(routine: RoutineName): string {
  if (routine === 'free' || routine === 'sched_getaffinity') return routine;
  return routine.replace(/^(metis\d)?/, (layer) => (layer ? 'METIS_' : 'SCOTCH_'));
}
