import { STRATEGY_FLAGS } from '../strategy.ts';

/** Macros of `scotch.h`, without `SCOTCH_`. Flags are combined bit by bit, and one that includes another comes first. */
export const CONSTANTS = {
  strategy: {
    areFlags: true,
    values: {
      STRATDEFAULT: 0,
      ...Object.fromEntries(Object.entries(STRATEGY_FLAGS).map(([flag, bits]) => [`STRAT${flag}`, bits])),
    },
  },
  coarsening: {
    areFlags: true,
    values: { COARSENNONE: 0, COARSENFOLDDUP: 0x300, COARSENFOLD: 0x100, COARSENNOMERGE: 0x4000 },
  },
  option: { areFlags: false, values: { OPTIONNUMDETERMINISTIC: 0, OPTIONNUMRANDOMFIXEDSEED: 1 } },
} as const;

export type Constants = keyof typeof CONSTANTS;
