import type { Claim, Expectation } from '../../model/expectation.ts';
import type { WireClaim } from './protocol.ts';
import type { Wired } from './to-wire.ts';

/** The members of an expectation that may name outputs. */
const NAMING = ['of', 'undoes', 'below'];

/** The request for a reproducer. An expectation of an output that this case does not give is left out. */
export function claimed({ sent, origins }: Wired, { claim, expect }: Claim): Omit<WireClaim, 'id'> {
  const referring = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(referring) : typeof value === 'string' ? origins.get(value) : value;
  const wire = (expectation: Expectation) => {
    const members = Object.entries(expectation).map(([key, value]) => [
      key,
      NAMING.includes(key) ? referring(value) : value,
    ]);
    return members.flat(2).includes(undefined) ? [] : [Object.fromEntries(members)];
  };
  return { ...sent, claim, expect: expect.flatMap(wire) };
}
