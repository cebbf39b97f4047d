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
      [this.#pieces, this.pending] = [[], 0];
    }
    this.#pieces.push(last);
    this.pending += last.length;
    return parts;
  }
}

export type Heard =
  | { readonly kind: 'message'; readonly message: object }
  | { readonly kind: 'stray' }
  | { readonly kind: 'malformed'; readonly reason: string };

/** A message is a JSON object that has `key`. A print that lacked its line break may stand before it. */
export function hear(line: string, key: 'protocol' | 'id'): Heard {
  if (!line.includes(`"${key}"`)) return { kind: 'stray' };
  let reason: string | undefined;
  for (let at = line.indexOf('{'), tries = 0; at >= 0 && tries < 20; at = line.indexOf('{', at + 1), tries++) {
    try {
      const message = JSON.parse(line.slice(at));
      if (key in message) return { kind: 'message', message };
      return { kind: 'stray' };
    } catch (error) {
      reason ??= (error as Error).message;
    }
  }
  return /^\s*\{\s*"/.test(line) ? { kind: 'malformed', reason: reason! } : { kind: 'stray' };
}
