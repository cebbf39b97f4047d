const HANDLER =
  "It belongs to the error library, which Scotch calls and which the harness supplies, not to Scotch's own.";

/** The routines of `scotch.h` that no property calls, and why. A test keeps this list exact. */
export const uncalledRoutines: Readonly<Record<string, string>> = {
  SCOTCH_errorPrint: HANDLER,
  SCOTCH_errorPrintW: HANDLER,
  SCOTCH_errorProg: HANDLER,
};
