import type { Random } from 'fast-check';
import type { Sides } from '../model/blocks.ts';

const SMALL = 2 ** 30;

/** Common sizes of words, blocks and buffers. The smaller ones are listed twice, since they make cheaper cases. */
const LANDMARKS = [16, 16, 32, 32, 64, 64, 100, 128, 256];

/** fast-check's random source, with the draws that generators need. */
export class Dice {
  readonly random: Random;
  /** Two numbers that Scotch compared on the parent, and that a mutation may try to bring together. */
  readonly aim: Sides | undefined;

  constructor(random: Random, aim?: Sides) {
    this.random = random;
    this.aim = aim;
  }

  /** Both ends included. */
  between(min: number, max: number): number {
    const value = this.random.nextInt(min, max);
    // fast-check returns a double. `| 0` makes it a small integer, and V8 is faster on arrays of those.
    return min >= -SMALL && max <= SMALL ? value | 0 : value;
  }

  percent(chance: number): boolean {
    return this.between(0, 99) < chance;
  }

  /** Each order of magnitude is as likely as the next. `min` is at least 1. */
  spread(min: number, max: number): number {
    return Math.min(max, Math.floor(min * ((max + 1) / min) ** (this.between(0, 0xffff) / 0x10000)));
  }

  /** A number at or next to a landmark, which a uniform draw seldom gives. If that is out of range, any in range. */
  landmark(min: number, max: number): number {
    const drawn = this.pick(LANDMARKS) + this.pick([-1, 0, 0, 1]);
    return drawn >= min && drawn <= max ? drawn : this.between(min, max);
  }

  /** The place of an item. Code treats the first few and the last apart from the others, so those are favoured. */
  place(length: number): number {
    const roll = this.between(0, 9);
    if (roll < 3) return Math.min(length, this.spread(1, 4)) - 1;
    return roll < 4 ? length - 1 : this.between(0, length - 1);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)]!;
  }

  list<T>(length: number, item: (index: number) => T): T[] {
    const items: T[] = [];
    for (let index = 0; index < length; index++) items.push(item(index));
    return items;
  }

  /** In place. `along` is put in the same new order. */
  shuffle<T>(items: T[], along?: unknown[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      swap(items, last, other);
      if (along) swap(along, last, other);
    }
    return items;
  }

  permutation(length: number): number[] {
    return this.shuffle(this.list(length, (index) => index));
  }
}

function swap(items: unknown[], one: number, other: number): void {
  const moved = items[one];
  items[one] = items[other];
  items[other] = moved;
}
