import type { Ran } from '../../model/blocks.ts';
import { outputOfRank } from '../../model/distribution.ts';
import { jointUsage, type Observation, type Returned } from '../../model/observation.ts';

/** What the ranks that returned have seen, as one observation. The outputs of rank 2 are named `rank2.` and so on. */
export function joined(seen: readonly (Observation | undefined)[]): Returned {
  const returned = seen.flatMap((observation, rank) =>
    observation?.kind === 'returned' ? [{ ...observation, named: (name: string) => outputOfRank(rank, name) }] : [],
  );
  const failed = returned.find((one) => one.failed)?.failed;
  const withheld = returned.flatMap(({ withheld = [], named }) => withheld.map(named));
  const guessed = returned.flatMap(({ guessed = [], named }) =>
    guessed.map((one) => ({ ...one, name: named(one.name) })),
  );
  const rans = returned.flatMap(({ ran }) => ran ?? []);
  return {
    kind: 'returned',
    values: Object.fromEntries(
      returned.flatMap(({ values, named }) => Object.entries(values).map(([name, value]) => [named(name), value])),
    ),
    damage: returned.flatMap(({ damage, named }) => damage.map((one) => ({ ...one, buffer: named(one.buffer) }))),
    ...(failed && { failed }),
    ...(withheld.length > 0 && { withheld }),
    ...(guessed.length > 0 && { guessed }),
    ...(returned.length < seen.length && { lacksRanks: true }),
    ...(rans.length > 0 && { ran: jointRan(rans) }),
    ...jointUsage(returned.flatMap(({ usage }) => usage ?? [])),
    ...(returned.some(({ direct }) => direct) && {
      direct: joined(seen.map((one) => (one?.kind === 'returned' ? (one.direct ?? one) : one))),
      incomparable: returned.flatMap(({ incomparable = [], named }) => incomparable.map(named)),
    }),
  };
}

/** What any rank ran, with the comparison of the one that came nearest. */
function jointRan(all: readonly Ran[]): Ran {
  const { gap, sides } = all.reduce((nearest, other) => (other.gap < nearest.gap ? other : nearest));
  const edges = Uint32Array.from(new Set(all.flatMap((one) => [...one.edges])));
  return { edges, steps: all.reduce((sum, { steps }) => sum + steps, 0), gap, sides };
}
