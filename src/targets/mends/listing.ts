import { isCode, type Line, readLines } from './lines.ts';

export interface CodeLine extends Line {
  /** Its position among the lines of code. */
  readonly at: number;
  /** The function that it is in, from the line with its name to its last brace. Empty outside any. */
  readonly function: string;
}

/** A source file, as mends see it. */
export interface Listing {
  readonly lines: readonly Line[];
  readonly code: readonly CodeLine[];
}

export function readListing(content: Buffer): Listing {
  const lines = readLines(content.toString('latin1'));
  const ofCode = lines.filter(isCode);
  let current = '';
  const code = ofCode.map((line, at) => {
    current ||= functionStartingAt(ofCode, at);
    const named = { ...line, at, function: current };
    if (line.text.startsWith('}')) current = '';
    return named;
  });
  return { lines, code };
}

/** Scotch puts a function's name, its parameters and its outer braces at the margin. Counting braces fails on `#if`. */
function functionStartingAt(code: readonly Line[], at: number): string {
  if (!/^\w[\w\s*]*\(/.test(code[at]!.text) || /^(if|for|while|switch)\b/.test(code[at]!.text)) return '';
  const head: string[] = [];
  for (const { text, tokens } of code.slice(at, at + 60)) {
    if (text.startsWith('#')) continue;
    for (const token of tokens) {
      if (token.text === '{') return head.at(-1) === ')' ? nameIn(head) : '';
      if (token.text === ';') return '';
      if (token.text !== '\\') head.push(token.text);
    }
  }
  return '';
}

/** The last word before the parameters. A macro may wrap it, as in `MACRO (name) (parameters)`. */
function nameIn(head: readonly string[]): string {
  let depth = 0;
  const opening = head.findLastIndex((token) => {
    depth += Number(token === ')') - Number(token === '(');
    return depth === 0;
  });
  return head.slice(0, opening).findLast((token) => /^\w/.test(token)) ?? '';
}
