import { input, outputNum, type Role, type RoutineTable } from './roles.ts';

const reals: Role = { kind: 'input', cell: 'float' };
const array: Role = { kind: 'output', cell: 'num', length: { measure: 'given' } };
const communicator: Role = { kind: 'mpi', type: '&MPI_Comm' };

/** `METIS_OK` is 1. */
const status = { returns: 'status', success: 1, layer: 'parmetis' } as const;

const adjacency = { firstVertices: input, starts: input, arcs: input };
const loaded = { ...adjacency, vertexLoads: input, arcLoads: input, loadFlags: input, base: input };
const partition = {
  constraintCount: input,
  partCount: input,
  partShares: reals,
  tolerances: reals,
  options: input,
  objective: outputNum,
  parts: array,
  communicator,
};

/** The ParMETIS compatibility library. It takes every number by address, as METIS does. */
export const parmetisRoutines = {
  parmetisNodeND: {
    ...status,
    parameters: { ...adjacency, base: input, options: input, ranks: array, sizes: array, communicator },
  },
  parmetisPartKway: { ...status, parameters: { ...loaded, ...partition } },
  parmetisPartGeomKway: { ...status, parameters: { ...loaded, dimensions: input, coordinates: reals, ...partition } },
} as const satisfies RoutineTable;
