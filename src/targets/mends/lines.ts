import { createHash } from 'node:crypto';
import { splitLines } from '../../support/unified-diff.ts';

export interface Token {
  readonly text: string;
  /** Columns, from 0. */
  readonly start: number;
  readonly end: number;
}

export interface Line {
  /** From 0. */
  readonly number: number;
  readonly text: string;
  readonly ending: string;
  /** None for a blank line or a comment. A line that has some is a line of code. */
  readonly tokens: readonly Token[];
  readonly digest: string;
  readonly endsInComment: boolean;
}

const LEXEME = /\/\*.*?(?:\*\/|$)|\/\/.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\w+|->|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=|\S/g;
/** A string is cut into words, so that an edit of one does not hold the others. Its spaces count. */
const STRING_PART = /\\.|\w+|./g;

/** Reads C, and well enough the input of flex, bison and make. `text` has one character for each byte. */
export function readLines(text: string): Line[] {
  let inComment = false;
  return splitLines(text).map((whole, number) => {
    const body = whole.replace(/\r?\n$/, '');
    const { tokens, endsInComment } = tokensOf(body, inComment);
    inComment = endsInComment;
    return { number, text: body, ending: whole.slice(body.length), tokens, digest: digestOf(tokens), endsInComment };
  });
}

export function isCode({ tokens }: Line): boolean {
  return tokens.length > 0;
}

/** What follows the last token of a line of code. */
export function tailOf({ text, tokens }: Line): string {
  return text.slice(tokens.at(-1)!.end);
}

/** The columns of the tokens `[from, to)`, with the spaces that part them from other tokens or from the margin. */
export function columnsOf({ tokens }: Line, from: number, to: number): [number, number] {
  return [tokens[from - 1]?.end ?? 0, tokens[to]?.start ?? tokens.at(-1)!.end];
}

function tokensOf(text: string, inComment: boolean) {
  if (inComment && !text.includes('*/')) return { tokens: [], endsInComment: true };
  const first = inComment ? text.indexOf('*/') + 2 : 0;
  const lexemes = matches(text.slice(first), LEXEME, first);
  const last = lexemes.at(-1)?.text ?? '';
  const tokens = lexemes
    .filter((lexeme) => !/^\/[*/]/.test(lexeme.text))
    .flatMap((lexeme) => (lexeme.text.startsWith('"') ? matches(lexeme.text, STRING_PART, lexeme.start) : [lexeme]));
  return { tokens, endsInComment: last.startsWith('/*') && !last.slice(2).endsWith('*/') };
}

function matches(text: string, pattern: RegExp, column: number): Token[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
    text: found,
    start: column + index,
    end: column + index + found.length,
  }));
}

function digestOf(tokens: readonly Token[]): string {
  if (tokens.length === 0) return '';
  const joined = tokens.map(({ text }) => text).join('\n');
  return createHash('sha256').update(joined).digest('hex').slice(0, 10);
}
