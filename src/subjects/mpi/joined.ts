import { jointUsage, type Observation, type Returned } from '../../model/observation.ts';

/** What the ranks that returned have seen, as one observation. The outputs of rank 2 are named `rank2.` and so on. */
export function joined(seen: readonly (Observation | undefined)[]): Returned {
  const returned = seen.flatMap((observation, rank) =>
    observation?.kind === 'returned' ? [{ ...observation, named: (name: string) => `rank${rank}.${name}` }] : [],
  );
  const failed = returned.find((one) => one.failed)?.failed;
  return {
    kind: 'returned',
    values: Object.fromEntries(
      returned.flatMap(({ values, named }) => Object.entries(values).map(([name, value]) => [named(name), value])),
    ),
    damage: returned.flatMap(({ damage, named }) => damage.map((one) => ({ ...one, buffer: named(one.buffer) }))),
    ...(failed && { failed }),
    ...(returned.length < seen.length && { lacksRanks: true }),
    ...jointUsage(returned.flatMap(({ usage }) => usage ?? [])),
    ...(returned.some(({ direct }) => direct) && {
      direct: joined(seen.map((one) => (one?.kind === 'returned' ? (one.direct ?? one) : one))),
      incomparable: returned.flatMap(({ incomparable = [], named }) => incomparable.map(named)),
    }),
  };
}
