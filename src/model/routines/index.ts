import { archRoutines } from './arch.ts';
import { contextRoutines } from './context.ts';
import { esmumpsRoutines } from './esmumps.ts';
import { graphRoutines } from './graph.ts';
import { mappingRoutines } from './mapping.ts';
import { meshRoutines } from './mesh.ts';
import { metisRoutines } from './metis.ts';
import { orderingRoutines } from './ordering.ts';
import { parallelRoutines } from './parallel.ts';
import { parmetisRoutines } from './parmetis.ts';
import type { Routine } from './roles.ts';
import { strategyRoutines } from './strategy.ts';

/** Every routine that a case can call, by its name without `SCOTCH_`. A new routine is one entry. */
const inC = {
  ...archRoutines,
  ...contextRoutines,
  ...graphRoutines,
  ...mappingRoutines,
  ...meshRoutines,
  ...metisRoutines,
  ...orderingRoutines,
  ...strategyRoutines,
  ...parallelRoutines,
  ...esmumpsRoutines,
  ...parmetisRoutines,
};

export type CRoutineName = keyof typeof inC;

export type WrapperName = `fortran:${CRoutineName}`;

export const cRoutineNames = Object.keys(inC) as CRoutineName[];

const inFortran = Object.fromEntries(cRoutineNames.map((name) => [wrapperOf(name), wrapperEntry(name)]));

/** Those, and the Fortran wrapper of each. Whether a build has a wrapper is learnt by loading it. */
export const routines = { ...inC, ...(inFortran as Record<WrapperName, Routine>) };

export type RoutineName = keyof typeof routines;

export const routineNames = Object.keys(routines) as RoutineName[];

export function wrapperOf(routine: CRoutineName): WrapperName {
  return `fortran:${routine}`;
}

/** The routine that a wrapper calls. Undefined for a routine that is no wrapper. */
export function wrappedBy(routine: RoutineName): CRoutineName | undefined {
  return (routines[routine] as Routine).wraps as CRoutineName | undefined;
}

/** The name that a program calls, without a build's suffix. A wrapper's is in lower case, as in the manual. */
export function cName(routine: RoutineName): string {
  const wrapped = wrappedBy(routine);
  if (wrapped)
    return cName(wrapped)
      .replace(/^SCOTCH_/, 'scotchf')
      .replace(/^esmumpsv?$/, '$&f')
      .toLowerCase();
  if (/^(free$|sched_|esmumps)/.test(routine)) return routine;
  if (routine.startsWith('parmetis')) return routine.replace('parmetis', 'ParMETIS_V3_');
  return routine.replace(/^(metis\d)?/, (layer) => (layer ? 'METIS_' : 'SCOTCH_'));
}

function wrapperEntry(name: CRoutineName): Routine {
  return { ...inC[name], wraps: name };
}
