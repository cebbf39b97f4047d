// The counters of native/probe.c. A block's four slots start at the address to which its probe returns, rounded down.
// A probe takes at least four bytes, so no two blocks share any. The block that ran before chooses one of the four.

export const SLOTS = 2 ** 25;
/** More than a build has. */
export const MOST_EDGES = 2 ** 18;

/** Several times the code of a compatibility library. */
const LAYER_SLOTS = 2 ** 19;
/** Where the slots of each library start. libscotch and libptscotch each take what is left of one half. */
export const FIRST_SLOTS = {
  scotchmetisv3: 0,
  scotchmetisv5: LAYER_SLOTS,
  esmumps: 2 * LAYER_SLOTS,
  scotch: 3 * LAYER_SLOTS,
  ptscotchparmetisv3: SLOTS / 2,
  ptscotch: SLOTS / 2 + LAYER_SLOTS,
} as const;

export const COUNTERS_SYMBOL = 'scotchCheckCounters';
/** Names the file in which the probes mark each slot that runs. */
export const REACHED_VARIABLE = 'SCOTCH_CHECK_REACHED';
