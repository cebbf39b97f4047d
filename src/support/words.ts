export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}

/** The first items of a list, saying how many more there are. */
export function some(items: readonly (string | number)[], limit: number, separator = ' '): string {
  const shown = items.slice(0, limit).join(separator);
  return items.length > limit ? `${shown} … (${items.length - limit} more)` : shown;
}

/** Breaks between words only, so a word longer than `width` keeps a line to itself. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
