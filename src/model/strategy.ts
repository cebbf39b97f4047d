import { STRATEGY_FLAGS } from './routines/constants.ts';

export { STRATEGY_FLAGS };

export type StrategyFlag = keyof typeof STRATEGY_FLAGS;

/** `default` leaves the strategy object unfilled; `built` fills it through one of Scotch's `*Build` routines. */
export type DrawnStrategy = { readonly kind: 'default' } | BuiltStrategy;

export type Strategy = DrawnStrategy | StringStrategy;

/** It is never drawn: it comes from the user, as the option `strategy`. */
export interface StringStrategy {
  readonly kind: 'string';
  readonly source: string;
}

export interface BuiltStrategy {
  readonly kind: 'built';
  readonly flags: readonly StrategyFlag[];
  readonly imbalance: number;
  /** Dissection levels, for orderings. Absent means 0. */
  readonly levels?: number;
}

/** The routine that parses the strings of each family. */
export const STRING_PARSERS = {
  mapping: 'stratGraphMap',
  overlap: 'stratGraphPartOvl',
  ordering: 'stratGraphOrder',
  'mesh ordering': 'stratMeshOrder',
  'parallel mapping': 'stratDgraphMap',
  'parallel ordering': 'stratDgraphOrder',
} as const;

export type StringFamily = keyof typeof STRING_PARSERS;

export function flagBits(flags: readonly StrategyFlag[]): number {
  return flags.reduce((bits, flag) => bits | STRATEGY_FLAGS[flag], 0);
}

export function hasFlag(strategy: Strategy, flag: StrategyFlag): boolean {
  return strategy.kind === 'built' && strategy.flags.includes(flag);
}
