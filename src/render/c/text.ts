import { exact } from '../../support/words.ts';

const TEXT_COLUMNS = 90;
const NUMBERS_PER_LINE = 24;

export function cNumber(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 2 ** 63) return exact(value);
  if (Number.isFinite(value)) return Number.isInteger(value) ? value.toExponential() : String(value);
  return Number.isNaN(value) ? '(0.0 / 0.0)' : `(${Math.sign(value)} / 0.0)`;
}

export function cNumbers(values: readonly number[]): string {
  return values
    .map((value, at) => (at > 0 && at % NUMBERS_PER_LINE === 0 ? '\n      ' : '') + cNumber(value))
    .join(', ');
}

/** Octal escapes have a fixed length, and an escaped question mark starts no trigraph. */
export function cString(text: string): string {
  const named: Record<string, string> = { '\n': '\\n', '\t': '\\t', '"': '\\"', '\\': '\\\\', '?': '\\?' };
  const pieces = [''];
  for (const byte of Buffer.from(text)) {
    const character = String.fromCharCode(byte);
    if (pieces.at(-1)!.length > TEXT_COLUMNS) pieces.push('');
    pieces[pieces.length - 1] +=
      named[character] ?? (byte >= 32 && byte < 127 ? character : `\\${byte.toString(8).padStart(3, '0')}`);
  }
  return pieces.map((piece) => `"${piece}"`).join('\n      ');
}

/** Nothing in the lines can end the comment, start another or join two lines. */
export function cComment(lines: readonly string[]): string {
  const inert = (line: string) =>
    line
      .replace(/\p{Cc}|\p{Bidi_Control}/gu, ' ')
      .replace(/\*(?=\/)|\/(?=\*)|\?(?=\?)/g, '$& ')
      .replace(/[\\\s]+$/, '');
  // No star starts a line, so that a command can be pasted.
  return `${lines.map((line, at) => `${at === 0 ? '/*' : '  '} ${inert(line)}`.trimEnd()).join('\n')}\n*/`;
}
