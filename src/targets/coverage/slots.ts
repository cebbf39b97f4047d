// The counters of native/probe.c. A block's four slots start at the address to which its probe returns, rounded down.
// A probe takes at least four bytes, so no two blocks share any. The block that ran before chooses one of the four.

export const SLOTS = 2 ** 24;
/** More than a build has. */
export const MOST_EDGES = 2 ** 18;

/** Several times the code of a compatibility library. */
const LAYER_SLOTS = 2 ** 19;
/** libscotch is last, since it takes all the rest. */
export const PROBED_LIBRARIES = ['scotchmetisv3', 'scotchmetisv5', 'esmumps', 'scotch'] as const;

export const COUNTERS_SYMBOL = 'scotchCheckCounters';
/** Names the file in which the probes mark each slot that runs. */
export const REACHED_VARIABLE = 'SCOTCH_CHECK_REACHED';

export function firstSlotOf(library: string): number {
  return LAYER_SLOTS * (PROBED_LIBRARIES as readonly string[]).indexOf(library);
}
