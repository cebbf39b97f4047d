import wordWrap from 'word-wrap';

/** Breaks between words only, so a word longer than `width` keeps a line to itself. */
export function wrapped(text: string, width: number): string[] {
  return wordWrap(text, { width: Math.max(1, width), indent: '', trim: true }).split('\n');
}
