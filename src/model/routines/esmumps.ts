import { num, type Role, type RoutineTable } from './roles.ts';

/** As in AMD, whose interface this is, the routine may overwrite every array. */
const array: Role = { kind: 'output', cell: 'num', length: { measure: 'given' } };

const entry = {
  returns: 'status',
  layer: 'esmumps',
  parameters: {
    vertexCount: num,
    arcRoom: num,
    parents: array,
    firstFree: num,
    degrees: array,
    arcs: array,
    fronts: array,
    inverse: array,
    order: array,
  },
} as const;

/** The ordering that MUMPS calls. `parents` comes with the starts, and for `esmumpsv` `fronts` comes with the loads. */
export const esmumpsRoutines = { esmumps: entry, esmumpsv: entry } as const satisfies RoutineTable;
