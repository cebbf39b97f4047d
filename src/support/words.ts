export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}

/** The first items of a list, saying how many more there are. */
export function some(items: readonly (string | number)[], limit: number, separator = ' '): string {
  const shown = items.slice(0, limit).join(separator);
  return items.length > limit ? `${shown} … (${items.length - limit} more)` : shown;
}
