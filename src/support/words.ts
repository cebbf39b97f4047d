export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${figure(amount)} ${amount === 1 ? singular : plural}`;
}

/** A whole number with its thousands marked. `toLocaleString` takes 10 ms to start. */
export function figure(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Past 2^53, `String` rounds to 17 digits, and so prints a different integer from the one that is stored. */
export function exact(value: number): string {
  return String(Number.isInteger(value) && Math.abs(value) <= 2 ** 63 ? BigInt(value) : value);
}

/** The first items of a list, saying how many more there are. */
export function some(items: readonly (string | number)[], limit: number, separator = ' '): string {
  const shown = items
    .slice(0, limit)
    .map((item) => (typeof item === 'number' ? exact(item) : item))
    .join(separator);
  return items.length > limit ? `${shown} … (${items.length - limit} more)` : shown;
}
