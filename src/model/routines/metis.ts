import { input, type Role, type RoutineTable, viewOf } from './roles.ts';

// METIS takes every number by address, so a count is an array of one cell.

const reals: Role = { kind: 'input', cell: 'double' };
const objective: Role = { kind: 'output', cell: 'num' };
const per = (count: string): Role => ({ kind: 'output', cell: 'num', length: { measure: 'sum', of: [count] } });

/** `METIS_OK` is 1. */
const v3 = { returns: 'status', success: 1, layer: 'metis3' } as const;
const v5 = { ...v3, layer: 'metis5' } as const;

const adjacency = { vertexCount: input, starts: input, arcs: input };
const elements = { elementCount: input, nodeCount: input, elementStarts: input, elementNodes: input };
const ordering = { options: input, inverse: per('vertexCount'), permutation: per('vertexCount') };
const partition = { options: input, objective, parts: per('vertexCount') };
const partition3 = { loadFlags: input, base: input, partCount: input, ...partition };
const cut3 = { ...adjacency, vertexLoads: input, arcLoads: input, ...partition3 };
const partition5 = {
  vertexCount: input,
  constraintCount: input,
  starts: input,
  arcs: input,
  vertexLoads: input,
  sizes: input,
  arcLoads: input,
  partCount: input,
  partShares: reals,
  tolerances: reals,
  ...partition,
};

/** The two versions of the compatibility library export the same names, so ours start with the version. */
export const metisRoutines = {
  metis3EdgeND: { ...v3, parameters: { ...adjacency, base: input, ...ordering } },
  metis3NodeND: { ...v3, parameters: { ...adjacency, base: input, ...ordering } },
  metis3NodeWND: { ...v3, parameters: { ...adjacency, vertexLoads: input, base: input, ...ordering } },
  metis3PartGraphKway: { ...v3, parameters: cut3 },
  metis3PartGraphRecursive: { ...v3, parameters: cut3 },
  metis3PartGraphVKway: { ...v3, parameters: { ...adjacency, vertexLoads: input, sizes: input, ...partition3 } },

  metis5NodeND: { ...v5, parameters: { ...adjacency, vertexLoads: input, ...ordering } },
  metis5PartGraphKway: { ...v5, parameters: partition5 },
  metis5PartGraphRecursive: { ...v5, parameters: partition5 },
  metis5MeshToDual: {
    ...v5,
    parameters: {
      ...elements,
      common: input,
      base: input,
      starts: viewOf('elementCount'),
      arcs: { kind: 'view', cell: 'num', length: { measure: 'largest-index', of: 'starts', bases: ['base'] } },
    },
  },
  metis5PartMeshDual: {
    ...v5,
    parameters: {
      ...elements,
      elementLoads: input,
      sizes: input,
      common: input,
      partCount: input,
      partShares: reals,
      options: input,
      objective,
      parts: per('elementCount'),
      nodeParts: per('nodeCount'),
    },
  },
  metis5SetDefaultOptions: {
    ...v5,
    parameters: { options: { kind: 'output', cell: 'num', length: { measure: 'given' } } },
  },

  /** The C library's, for the arrays that MeshToDual allocates. */
  free: { returns: 'void', layer: 'metis5', parameters: { memory: { kind: 'allocation' } } },
} as const satisfies RoutineTable;
