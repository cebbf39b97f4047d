import type { Line } from './lines.ts';
import type { Listing } from './listing.ts';

const KEYWORD =
  /^(break|case|char|const|continue|default|do|double|else|float|goto|int|long|restrict|return|size_t|unsigned|void)$/;

/** The variables that those lines name, and with a dot before them the members. */
export function namesIn(lines: readonly Line[]): Set<string> {
  const words = lines.flatMap(({ tokens }) => tokens.map(({ text }) => text));
  let inString = false;
  return new Set(
    words.flatMap((word, at) => {
      if (word === '"') inString = !inString;
      if (inString || !/^[a-z]/.test(word) || KEYWORD.test(word) || words[at + 1] === '(') return [];
      return ['.', '->'].includes(words[at - 1]!) ? `.${word}` : word;
    }),
  );
}

export function namesInFunction({ code }: Listing, name: string): Set<string> {
  return namesIn(code.filter((line) => line.function === name));
}
