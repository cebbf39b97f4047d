import * as v from 'valibot';
import type { Distribution } from '../../model/distribution.ts';
import { count } from '../../support/words.ts';
import type { Dice } from '../dice.ts';
import { defineInput, type Input, validator, wholeNumber } from '../input.ts';
import type { Candidates } from '../pass.ts';

/** Each is a process of about 60 MiB. */
export const MOST_RANKS = 256;
/** Each rank is a process, so small counts are drawn more often. */
const RANK_COUNTS = [1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8, 9];
const schema = v.strictObject({
  ranks: wholeNumber(1, MOST_RANKS),
  shares: v.exactOptional(v.array(wholeNumber(0, 1000))),
});

export const distributionInput: Input<Distribution> = defineInput({
  draw(dice, { ranks: held }) {
    const ranks = held ?? dice.pick(RANK_COUNTS);
    return ranks === 1 || dice.percent(35) ? { ranks } : tidy(drawShares(dice, ranks));
  },
  passes: [fewerRanks, evenShares],
  complexity: ({ ranks, shares = [] }) => [
    ranks,
    shares.length,
    shares.filter((share) => share !== 1).length,
    Math.max(0, ...shares),
  ],
  traits: ({ ranks, shares }) => [
    ...(ranks > 1 ? ['several ranks'] : []),
    ...(shares ? ['uneven ranks'] : []),
    ...(shares?.includes(0) ? ['empty ranks'] : []),
  ],
  problem: validator(schema, ({ ranks, shares }) =>
    shares && (shares.length !== ranks || !shares.some(Boolean))
      ? 'there must be a share for each rank, and not all 0'
      : undefined,
  ),
  describe: ({ ranks, shares }) => [
    count(ranks, 'rank') + (shares ? `, sharing the vertices ${shares.join(' : ')}` : ranks > 1 ? ', even shares' : ''),
  ],
  ranks: ({ ranks }) => ranks,
});

/** Lopsided, all on one rank, or with some ranks empty. */
function drawShares(dice: Dice, ranks: number): number[] {
  const chosen = dice.between(0, ranks - 1);
  const other = dice.pick([() => dice.spread(1, 20), () => 0, () => dice.between(0, 1), () => dice.between(0, 4)]);
  return dice.list(ranks, (rank) => (rank === chosen ? dice.spread(1, 20) : other()));
}

function* fewerRanks({ ranks, shares }: Distribution): Candidates<Distribution> {
  for (let fewer = 1; fewer < ranks; fewer++) if (yield { ranks: fewer }) return;
  // The failure may need an empty rank. Even shares give one only with many ranks, so try two with one empty.
  if (ranks > 2 && ((yield { ranks: 2, shares: [0, 1] }) || (yield { ranks: 2, shares: [1, 0] }))) return;
  if (!shares) return;
  for (let rank = ranks - 1; rank >= 0; rank--) {
    const rest = shares.toSpliced(rank, 1);
    if (rest.some(Boolean) && (yield tidy(rest))) return;
  }
}

function* evenShares({ ranks, shares }: Distribution): Candidates<Distribution> {
  if (!shares || (yield { ranks })) return;
  let current = shares;
  for (const [rank, share] of shares.entries())
    if (share !== 1 && (yield tidy(current.with(rank, 1)))) current = current.with(rank, 1);
}

function tidy(shares: readonly number[]): Distribution {
  return shares.every((share) => share === shares[0]) ? { ranks: shares.length } : { ranks: shares.length, shares };
}
