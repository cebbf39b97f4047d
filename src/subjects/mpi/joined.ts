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
    ...jointUsage(returned.flatMap(({ usage }) => usage ?? [])),
    ...(returned.some(({ direct }) => direct) && {
      direct: joined(seen.map((one) => (one?.kind === 'returned' ? (one.direct ?? one) : one))),
      incomparable: returned.flatMap(({ incomparable = [], named }) => incomparable.map(named)),
    }),
  };
}
