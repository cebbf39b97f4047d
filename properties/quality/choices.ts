import { type Dice, type Graph, type Strategy, type StrategyFlag, vertexCount } from '../../src/property/index.ts';

/** Most users leave the strategy to Scotch, so half of the cases do. */
export function strategies(...flags: readonly StrategyFlag[]): string[] {
  return flags.flatMap((flag) => ['default', `STRAT${flag}`]);
}

export function strategyNamed(name: string, imbalance: number): Strategy {
  if (name === 'default') return { kind: 'default' };
  return { kind: 'built', flags: [name.slice('STRAT'.length) as StrategyFlag], imbalance };
}

export const PARTS = ['few', 'many'];

const FEW = 8;
const MOST = 96;
const LEAST_PER_PART = 24;

export function partCountFor(graph: Graph, parts: string, dice: Dice): number {
  const most = Math.min(MOST, Math.floor(vertexCount(graph) / LEAST_PER_PART));
  return parts === 'many' && most > FEW ? dice.spread(FEW + 1, most) : dice.between(2, FEW);
}

/** The inputs of a partitioning routine, from the choices `parts` and `strategy`. */
export function partitioning(graph: Graph, { parts, strategy }: Readonly<Record<string, string>>, dice: Dice) {
  return {
    graph,
    partCount: partCountFor(graph, parts!, dice),
    strategy: strategyNamed(strategy!, dice.pick([0.01, 0.03, 0.05])),
  };
}
