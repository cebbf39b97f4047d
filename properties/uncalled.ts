const HANDLER =
  "It belongs to the error library, which Scotch calls and which the harness supplies, not to Scotch's own.";

/** The routines of `scotch.h` that no property calls, and why. A test keeps this list exact. */
export const uncalledRoutines: Readonly<Record<string, string>> = {
  SCOTCH_errorPrint: HANDLER,
  SCOTCH_errorPrintW: HANDLER,
  SCOTCH_errorProg: HANDLER,
};

/** The same for the Fortran entry points of all the libraries, by patterns of their names. */
export const uncalledWrappers: readonly (readonly [name: RegExp, reason: string])[] = [
  [
    /^scotch[f_](par)?metis_/,
    "It is a second name for a METIS or ParMETIS routine, which is called by that library's own.",
  ],
  [/^scotchfdmesh|^parmetis_v3_mesh2dual$/, 'No property builds a distributed mesh, in C either.'],
  [
    /^scotchf(Dgraphstat|dgraphmapstat|dgraphordercomputelist|stratdgraphclusterbuild)$/,
    'The manual of 7.0.3 does not describe its C routine, which no property calls.',
  ],
];
