import { aimedPlace, aimedSign, aimedStep } from './aim.ts';
import type { Dice } from './dice.ts';
import type { InputDefinition, Limits } from './input.ts';

/** How often an input that has mutations is drawn anew all the same, in percent. */
const REDRAWN = 6;

/** A value near this one, or for want of a mutation any other. */
export function mutated<T>(input: InputDefinition<T>, value: T, dice: Dice, limits: Limits): T {
  return input.mutate && !dice.percent(REDRAWN) ? input.mutate(value, dice, limits) : input.draw(dice, limits);
}

/** A whole number from `min` to `max`: where the aim points, next to `value`, some way off, twice or half of it, or small. */
export function nudged(dice: Dice, value: number, min: number, max: number): number {
  const roll = dice.between(0, 9);
  const sign = dice.pick([-1, 1]);
  const near = roll < 3 ? value + sign : roll < 6 ? value + sign * dice.spread(1, 32) : Math.floor(value * 2 ** sign);
  const free = roll < 7 ? near : roll < 9 ? min + dice.between(0, 16) : dice.landmark(min, Math.min(max, min + 1000));
  const step = aimedStep(dice, max - min);
  const chosen = step ? value + step * (aimedSign(dice, value) ?? sign) : free;
  return Math.max(min, Math.min(max, chosen));
}

/** The list with one number nudged, or made equal to another. Sometimes another makes up for that, which keeps the sum. */
export function withOneNudged(dice: Dice, values: readonly number[], min: number, max: number): number[] {
  if (values.length === 0) return [];
  const [at, other] = [
    aimedPlace(dice, values, Number) ?? dice.place(values.length),
    dice.between(0, values.length - 1),
  ];
  const value = dice.percent(15) ? values[other]! : nudged(dice, values[at]!, min, Math.max(max, values[at]!));
  const rest = values[other]! + values[at]! - value;
  return (dice.percent(30) && rest >= min && rest <= max ? values.with(other, rest) : values).with(at, value);
}

/** The subset with one of `all` added or taken out, in the order of `all`. */
export function withOneToggled<T>(dice: Dice, subset: readonly T[], all: readonly T[]): T[] {
  const toggled = dice.pick(all);
  return all.filter((one) => subset.includes(one) !== (one === toggled));
}
