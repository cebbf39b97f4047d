import { createHash } from 'node:crypto';

/** A fingerprint of JSON data, in base 36, that does not depend on the order of an object's keys. */
export function digest(value: unknown, length = 20): string {
  const hash = createHash('sha256').update(JSON.stringify(sortedKeys(value)));
  return BigInt(`0x${hash.digest('hex')}`)
    .toString(36)
    .slice(-length);
}

function sortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return typeof value[0] === 'number' ? value : value.map(sortedKeys);
  const entries = Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1));
  return Object.fromEntries(entries.map(([key, field]) => [key, sortedKeys(field)]));
}
