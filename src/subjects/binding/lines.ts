/** Cuts a stream into lines. */
export class Lines {
  #pieces: string[] = [];
  /** Characters of the line that has not ended yet. */
  pending = 0;

  take(chunk: string): string[] {
    const parts = chunk.split('\n');
    const last = parts.pop()!;
    if (parts.length > 0) {
      parts[0] = this.#pieces.join('') + parts[0];
      this.#pieces = [];
      this.pending = 0;
    }
    this.#pieces.push(last);
    this.pending += last.length;
    return parts;
  }
}

export type ParsedLine =
  | { readonly kind: 'message'; readonly message: object }
  | { readonly kind: 'other' }
  | { readonly kind: 'malformed'; readonly reason: string };

/** A message has all the keys of one of its lists. So a print of a case, or of `{"id": 3}`, is no reply. */
const KEYS = {
  hello: [['protocol']],
  reply: [
    ['id', 'results'],
    ['id', 'error'],
    ['id', 'unsupported'],
    ['id', 'source'],
  ],
} as const;
const QUOTED = { hello: KEYS.hello.map(quoted), reply: KEYS.reply.map(quoted) };
const OBJECT_START = /\{\s*"/g;
const MOST_STARTS = 200;

export type Expected = keyof typeof KEYS;

/** Finds the message that ends a line. Prints that lacked their line break may stand before it. */
export function parseLine(line: string, expected: Expected): ParsedLine {
  const shapes: readonly (readonly string[])[] = KEYS[expected];
  if (!QUOTED[expected].some((keys) => keys.every((key) => line.includes(key)))) return { kind: 'other' };
  let reason = 'it is no object';
  let tries = 0;
  OBJECT_START.lastIndex = 0;
  for (let start = OBJECT_START.exec(line); start; start = OBJECT_START.exec(line)) {
    if (++tries > MOST_STARTS) break;
    try {
      const message = JSON.parse(line.slice(start.index));
      const fits = shapes.some((keys) => keys.every((key) => key in message));
      return fits ? { kind: 'message', message } : { kind: 'other' };
    } catch (error) {
      if (tries === 1) reason = (error as Error).message;
    }
  }
  return { kind: 'malformed', reason };
}

function quoted(keys: readonly string[]): string[] {
  return keys.map((key) => `"${key}"`);
}
