import type { Returned } from '../../../model/observation.ts';
import type { Accounts } from './heap.ts';

const MOST_READINGS = 7;

/**
 * Runs a program, and adds each account's leak to its outputs. Node's own threads allocate at any moment, and Scotch
 * may set something up once, so the program is repeated until each account has shown no growth at least once.
 */
export function withLeaks(run: (accounts: Accounts) => Returned): Returned {
  const readings = new Map<string, number[]>();
  const read = () => {
    const accounts: Accounts = new Map();
    const observation = run(accounts);
    for (const [account, bytes] of accounts) readings.set(account, [...(readings.get(account) ?? []), bytes]);
    return observation;
  };
  const first = read();
  if (first.failed || first.damage.length > 0) return first;
  const isSettled = () => [...readings.values()].every((bytes) => bytes.includes(0));
  for (let taken = 1; taken < MOST_READINGS && !isSettled(); taken++) read();
  const leaks = [...readings].map(([account, bytes]) => [account, leakOf(bytes)]);
  return { ...first, values: { ...first.values, ...Object.fromEntries(leaks) } };
}

/** A real leak shows in every reading, at about the same size: a block's size varies a little with its address. */
function leakOf(readings: readonly number[]): number {
  if (readings.length < MOST_READINGS || readings.includes(0)) return 0;
  const median = readings.toSorted((left, right) => left - right)[readings.length >> 1]!;
  const alike = readings.filter((bytes) => bytes > 0 && Math.abs(bytes - median) <= 32 + median / 8);
  return alike.length >= readings.length - 2 ? Math.min(...alike) : 0;
}
