import type { CaseInputs } from '../../inputs/record.ts';
import { type GraphArrays, graphOfArrays } from '../../model/graph/layout.ts';
import type { Call } from '../../model/program.ts';
import { STRATEGY_FLAGS, type Strategy, type StrategyFlag } from '../../model/strategy.ts';

/** Gives one input of a built-in property, from a case of the user's and the calls that lead to its routine. */
export type Source = (inputs: CaseInputs, slice: () => readonly Call[]) => unknown;

/** All that a case like this one offers: first its inputs, which are the cheapest to read, and then what its calls pass. */
export function sourcesIn(inputs: CaseInputs, slice: readonly Call[]): Source[] {
  const numbers = Object.entries(slice.at(-1)!.args).filter(([, value]) => typeof value === 'number');
  return [
    ...Object.keys(inputs)
      .filter((name) => name !== 'seed')
      .map(
        (name): Source =>
          (own) =>
            own[name],
      ),
    ...numbers.map(
      ([name]): Source =>
        (_, calls) =>
          calls().at(-1)?.args[name],
    ),
    (_, calls) => graphIn(calls()),
    (_, calls) => strategyIn(calls()),
  ];
}

/** A property may derive a graph from its inputs, such as a renumbered copy. */
function graphIn(slice: readonly Call[]): unknown {
  const { args } = slice.findLast(({ routine }) => routine === 'graphBuild') ?? {};
  return Array.isArray(args?.starts) && Array.isArray(args.arcs)
    ? graphOfArrays(args as unknown as GraphArrays)
    : undefined;
}

function strategyIn(slice: readonly Call[]): Strategy {
  const { args } = slice.findLast(({ routine }) => /^strat(?!Init)/.test(routine)) ?? {};
  if (!args) return { kind: 'default' };
  if (typeof args.source === 'string') return { kind: 'string', source: args.source };
  const flags = (Object.keys(STRATEGY_FLAGS) as StrategyFlag[]).filter(
    (flag) => Number(args.flags) & STRATEGY_FLAGS[flag],
  );
  return {
    kind: 'built',
    flags,
    imbalance: Number(args.imbalance),
    ...(args.levels ? { levels: Number(args.levels) } : {}),
  };
}
