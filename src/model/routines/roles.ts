import type { Constants } from './constants.ts';

/** Scotch's opaque structures, without the `SCOTCH_` prefix. */
export type Structure =
  | 'Arch'
  | 'ArchDom'
  | 'Context'
  | 'Geom'
  | 'Graph'
  | 'Mapping'
  | 'Mesh'
  | 'Ordering'
  | 'Strat'
  | 'Dgraph'
  | 'DgraphHaloReq'
  | 'Dmapping'
  | 'Dordering';

/** A C type that holds one number. `num` is `SCOTCH_Num`, whose width depends on the build. */
export type Cell = 'num' | 'int' | 'double' | 'float' | 'byte';

/** How many cells an array has. `of` names other parameters of the same routine. */
export type Length =
  | { readonly measure: 'vertices' | 'nodes'; readonly of: string; readonly times?: number; readonly plus?: number }
  /** The sum of these numeric arguments or outputs. */
  | { readonly measure: 'sum'; readonly of: readonly string[] }
  /** As far as the largest index in the array `of`, which counts from the least of `bases`. */
  | { readonly measure: 'largest-index'; readonly of: string; readonly bases: readonly string[] }
  /** Only the caller knows, and says so in the call's `lengths`. */
  | { readonly measure: 'given' };

/** What a routine does with one argument. */
export type Role =
  | { readonly kind: 'value'; readonly cell: Cell; readonly constants?: Constants }
  | { readonly kind: 'text' }
  | { readonly kind: 'object'; readonly structure: Structure }
  /** A `void *` to memory that an earlier call allocated. */
  | { readonly kind: 'allocation' }
  /** An array that Scotch may keep and read, but must not change. */
  | { readonly kind: 'input'; readonly cell: Cell }
  /** Without a length, a pointer to one number. A call can prefill it, for routines that read it too. */
  | { readonly kind: 'output'; readonly cell: Cell; readonly length?: Length }
  /** A pointer to a pointer, which the routine aims at an array of its own choice. */
  | { readonly kind: 'view'; readonly cell: Cell; readonly length: Length }
  /** The job's communicator or its address, the datatype of a `SCOTCH_Num`, or a null pointer. A call gives no argument for it. */
  | { readonly kind: 'mpi'; readonly type: 'MPI_Comm' | '&MPI_Comm' | 'MPI_Datatype' | 'MPI_Comm*' }
  | { readonly kind: 'stream'; readonly mode: 'read' | 'write' };

/** A library that is built on libscotch: a compatibility library, or PT-Scotch. */
export type Layer = 'metis3' | 'metis5' | 'esmumps' | 'parallel' | 'parmetis';

export interface Routine {
  /** A `status` is an `int` that is 0 on success. `index` is `SCOTCH_Idx`. */
  readonly returns: 'status' | 'void' | 'text' | 'index' | 'num' | 'int' | { readonly allocates: Structure };
  /** The status that means success, if it is not 0. */
  readonly success?: number;
  /** Where it is, if not in libscotch. */
  readonly layer?: Layer;
  /** In the order of the C prototype. */
  readonly parameters: Readonly<Record<string, Role>>;
  /** The routine that undoes this one. It takes the arguments of the same names, and runs when the case ends. */
  readonly freedBy?: string;
  /** Arguments for that routine, where they differ. */
  readonly cleanUpArguments?: Readonly<Record<string, number>>;
  /** It is documented to rewrite arrays that were handed over earlier. */
  readonly rewritesInputs?: true;
  /** For a Fortran wrapper, the routine that it calls. All else in its entry is that routine's. */
  readonly wraps?: string;
}

export const object = (structure: Structure): Role => ({ kind: 'object', structure });

export const arch = object('Arch');
export const domain = object('ArchDom');
export const context = object('Context');
export const geometry = object('Geom');
export const graph = object('Graph');
export const mapping = object('Mapping');
export const mesh = object('Mesh');
export const ordering = object('Ordering');
export const strategy = object('Strat');

export const num: Role = { kind: 'value', cell: 'num' };
export const int: Role = { kind: 'value', cell: 'int' };
export const double: Role = { kind: 'value', cell: 'double' };
export const strategyFlags: Role = { kind: 'value', cell: 'num', constants: 'strategy' };
export const coarseningFlags: Role = { kind: 'value', cell: 'num', constants: 'coarsening' };
export const option: Role = { kind: 'value', cell: 'int', constants: 'option' };
export const text: Role = { kind: 'text' };
export const input: Role = { kind: 'input', cell: 'num' };
export const outputNum: Role = { kind: 'output', cell: 'num' };
export const outputInt: Role = { kind: 'output', cell: 'int' };
export const outputDouble: Role = { kind: 'output', cell: 'double' };
export const reading: Role = { kind: 'stream', mode: 'read' };
export const writing: Role = { kind: 'stream', mode: 'write' };

export function perVertex(plus = 0, times = 1): Role {
  return { kind: 'output', cell: 'num', length: { measure: 'vertices', of: 'graph', times, plus } };
}

export function perNode(plus = 0): Role {
  return { kind: 'output', cell: 'num', length: { measure: 'nodes', of: 'mesh', plus } };
}

export function viewOf(...counts: string[]): Role {
  return { kind: 'view', cell: 'num', length: { measure: 'sum', of: counts } };
}

export function viewOfArcs(...bases: string[]): Role {
  return { kind: 'view', cell: 'num', length: { measure: 'largest-index', of: 'ends', bases } };
}

export type RoutineTable = Record<string, Routine>;

export function isOutput(role: Role): boolean {
  return role.kind === 'output' || role.kind === 'view' || (role.kind === 'stream' && role.mode === 'write');
}
