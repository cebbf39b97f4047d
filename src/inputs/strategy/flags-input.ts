import * as v from 'valibot';
import type { DrawnStrategy, Strategy, StrategyFlag } from '../../model/strategy.ts';
import { type Input, isPastOutsized, validator, wholeNumber } from '../input.ts';
import { withOneToggled } from '../mutation.ts';
import { type Candidates, dropItems, lifted, lower, omit } from '../pass.ts';
import { orHeldStrategy } from './string-input.ts';

const PREFERENCES = ['QUALITY', 'SPEED', 'BALANCE', 'SAFETY', 'SCALABILITY'] as const;
const DISSECTION = ['LEVELMAX', 'LEVELMIN', 'LEAFSIMPLE', 'SEPASIMPLE'] as const;

const FLAGS = {
  mapping: [...PREFERENCES, 'RECURSIVE', 'REMAP'],
  overlap: [...PREFERENCES, 'RECURSIVE', 'REMAP'],
  ordering: [...PREFERENCES, ...DISSECTION, 'DISCONNECTED'],
  'parallel mapping': PREFERENCES,
  'parallel ordering': [...PREFERENCES, ...DISSECTION],
} as const satisfies Record<string, readonly StrategyFlag[]>;

const MOST_LEVELS = 6;

/** The first is the simplest. */
const IMBALANCES = [0.05, 0.2, 0.01, 0.5, 0.001, 0, 1];

/** Scotch's default strategy, or one from its builder with any mix of the flags that apply to the family. */
export function strategyInput(family: keyof typeof FLAGS): Input<Strategy> {
  const flags: readonly StrategyFlag[] = FLAGS[family];
  const built = v.strictObject({
    kind: v.literal('built'),
    flags: v.array(v.picklist(flags)),
    imbalance: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    levels: v.exactOptional(wholeNumber(0, 1000)),
  });
  return orHeldStrategy<DrawnStrategy>(family, {
    draw(dice, { maxVertices, graph }) {
      // Large cases and those on the user's graph are few, and most users keep the default.
      if (dice.percent(graph || isPastOutsized(maxVertices) ? 50 : 15)) return { kind: 'default' };
      const chance = dice.pick([15, 30, 50]);
      const chosen = flags.filter(() => dice.percent(chance));
      const levels = flags.includes('LEVELMAX') ? dice.between(0, MOST_LEVELS) : 0;
      return { kind: 'built', flags: chosen, imbalance: dice.pick(IMBALANCES), ...(levels > 0 && { levels }) };
    },
    mutate(strategy, dice) {
      const start =
        strategy.kind === 'built' ? strategy : ({ kind: 'built', flags: [], imbalance: IMBALANCES[0]! } as const);
      if (dice.percent(65)) return { ...start, flags: withOneToggled(dice, start.flags, flags) };
      if (flags.includes('LEVELMAX') && dice.percent(50)) return { ...start, levels: dice.between(1, MOST_LEVELS) };
      return { ...start, imbalance: dice.pick(IMBALANCES) };
    },
    passes: [useDefault, dropFlags, plainImbalance, fewerLevels],
    complexity: (strategy) =>
      strategy.kind === 'default'
        ? [0, 0, 0, 0]
        : [1, strategy.flags.length, strategy.levels ?? 0, Number(strategy.imbalance !== IMBALANCES[0])],
    traits: (strategy) => (strategy.kind === 'default' ? [] : strategy.flags.map((flag) => `STRAT${flag}`)),
    problem: validator(v.variant('kind', [v.strictObject({ kind: v.literal('default') }), built])),
    describe(strategy) {
      if (strategy.kind === 'default') return ['the default'];
      const names = strategy.flags.map((flag) => `STRAT${flag}`).join(' | ') || 'STRATDEFAULT';
      return [`${names}, imbalance ${strategy.imbalance}${strategy.levels ? `, levels ${strategy.levels}` : ''}`];
    },
  });
}

/** `strategyInput` with its published type. Only the option `strategy` can give it a string, to pass on unread. */
export const drawnStrategyInput = strategyInput as (family: keyof typeof FLAGS) => Input<DrawnStrategy>;

function* useDefault(strategy: DrawnStrategy): Candidates<DrawnStrategy> {
  if (strategy.kind !== 'default') yield { kind: 'default' };
}

function* dropFlags(strategy: DrawnStrategy): Candidates<DrawnStrategy> {
  if (strategy.kind === 'built') yield* lifted(dropItems(strategy.flags), (flags) => ({ ...strategy, flags }));
}

function* plainImbalance(strategy: DrawnStrategy): Candidates<DrawnStrategy> {
  if (strategy.kind === 'built') yield { ...strategy, imbalance: IMBALANCES[0]! };
}

function* fewerLevels(strategy: DrawnStrategy): Candidates<DrawnStrategy> {
  if (strategy.kind !== 'built') return;
  yield* lower(strategy.levels ?? 0, 0, (levels) => (levels > 0 ? { ...strategy, levels } : omit(strategy, 'levels')));
}
