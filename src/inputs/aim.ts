// Scotch often compares a number of its input, or a count of it. Then the two sides say what to change, and by how much.
import type { Dice } from './dice.ts';

/** The percentage of choices that ignore the aim, since it seldom bears on all that a mutation chooses. */
const UNAIMED = 25;

/** The change that closes the gap between the sides, or just passes it. Undefined if it would be more than `most`. */
export function aimedStep(dice: Dice, most: number): number | undefined {
  if (!dice.aim || dice.percent(UNAIMED)) return undefined;
  const step = Math.round(Math.abs(dice.aim[0] - dice.aim[1])) + dice.pick([0, 0, 0, 1]);
  return step >= 1 && step <= most ? step : undefined;
}

/** If the value is one side, the sign of the way to the other. */
export function aimedSign({ aim }: Dice, value: number): number | undefined {
  return (aim?.includes(value) && Math.sign(aim[0] + aim[1] - 2 * value)) || undefined;
}

/** The place of an item whose number is one side, and so may be the one that was compared. */
export function aimedPlace<T>(dice: Dice, items: readonly T[], numberOf: (item: T) => number): number | undefined {
  if (!dice.aim || dice.percent(UNAIMED)) return undefined;
  const side = dice.pick(dice.aim);
  const places = [...items.keys()].filter((at) => numberOf(items[at]!) === side);
  return places.length > 0 ? places[dice.place(places.length)] : undefined;
}
