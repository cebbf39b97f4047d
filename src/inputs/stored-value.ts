import { stringify, unflatten } from 'devalue';

const TAG = '$devalue';

// devalue refuses the key `__proto__`, which fast-check draws on purpose. Such an object is stored as its entries.
const REDUCERS = {
  entries: (value: unknown) => isPlain(value) && Object.hasOwn(value, '__proto__') && Object.entries(value),
};
const REVIVERS = { entries: Object.fromEntries };

/** A copy that is JSON. Each part that JSON cannot hold becomes `{ $devalue }`. It throws if devalue cannot either. */
export function toStored(value: unknown): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value) && !Object.is(value, -0)) return value;
  if (Array.isArray(value) && Object.keys(value).length === value.length) return value.map(toStored);
  if (isPlain(value) && !(TAG in value)) return mapValues(value, toStored);
  return { [TAG]: JSON.parse(stringify(value, REDUCERS)) };
}

/** It gives a new copy each time, so a clause that changes its value cannot change the case. */
export function fromStored(stored: unknown): unknown {
  if (Array.isArray(stored)) return stored.map(fromStored);
  if (!isPlain(stored)) return stored;
  return TAG in stored ? unflatten(stored[TAG] as number, REVIVERS) : mapValues(stored, fromStored);
}

function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Object.getOwnPropertySymbols(value).length > 0) return false;
  return Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;
}

export function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
