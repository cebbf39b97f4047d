/** The values of the `SCOTCH_STRAT…` macros. */
export const STRATEGY_FLAGS = {
  QUALITY: 0x1,
  SPEED: 0x2,
  BALANCE: 0x4,
  SAFETY: 0x8,
  SCALABILITY: 0x10,
  RECURSIVE: 0x100,
  REMAP: 0x200,
  LEVELMAX: 0x1000,
  LEVELMIN: 0x2000,
  LEAFSIMPLE: 0x4000,
  SEPASIMPLE: 0x8000,
  DISCONNECTED: 0x10000,
} as const;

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
