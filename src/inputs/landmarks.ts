import type { Dice } from './dice.ts';

/** Where words, blocks and buffers end. The smaller come twice, since they make cheaper cases. */
const LANDMARKS = [16, 16, 32, 32, 64, 64, 100, 128, 256];

/** A number at or next to a landmark, which an even draw seldom meets. If that is out of range, any in range. */
export function drawLandmark(dice: Dice, min: number, max: number): number {
  const drawn = dice.pick(LANDMARKS) + dice.pick([-1, 0, 0, 1]);
  return drawn >= min && drawn <= max ? drawn : dice.between(min, max);
}
