import type { Cell } from '../../model/routines/roles.ts';
import { exact } from '../../support/words.ts';

const NUMBERS_PER_LINE = 20;
const TEXT_COLUMNS = 80;

export const CELL_TYPES: Record<Cell, string> = {
  num: 'integer(num)',
  int: 'integer(c_int)',
  double: 'real(8)',
  float: 'real(4)',
  byte: 'integer(1)',
};

export function fortranNumber(value: number, cell: Cell): string {
  if (cell === 'double' || cell === 'float') return value.toExponential().replace('e', cell === 'double' ? 'd' : 'e');
  if (cell === 'byte') return `int(${(value << 24) >> 24}, 1)`;
  return cell === 'num' ? `${exact(value)}_num` : exact(value);
}

export function fortranArray(values: readonly number[], cell: Cell): string {
  const plain = (value: number) => fortranNumber(value, cell === 'num' && Math.abs(value) < 2 ** 31 ? 'int' : cell);
  const cells = values.map((value, at) => (at > 0 && at % NUMBERS_PER_LINE === 0 ? '&\n        ' : '') + plain(value));
  return `[${CELL_TYPES[cell]} :: ${cells.join(', ')}]`;
}

/** Any byte but a printable one is given by its code, so nothing in the text can end the literal. */
export function fortranText(text: string): string {
  const pieces = Buffer.from(text)
    .toString('latin1')
    .match(new RegExp(`[ -~]{1,${TEXT_COLUMNS}}|[^ -~]`, 'g')) ?? [''];
  const literal = (piece: string) =>
    /^[^ -~]/.test(piece)
      ? piece === '\n'
        ? 'nl'
        : `char(${piece.charCodeAt(0)})`
      : `'${piece.replaceAll("'", "''")}'`;
  const breaks = (at: number) => at > 0 && (pieces[at - 1] === '\n' || pieces[at - 1]!.length === TEXT_COLUMNS);
  return pieces.map((piece, at) => (breaks(at) ? '&\n        ' : '') + literal(piece)).join(' // ');
}

export function fortranComment(lines: readonly string[]): string {
  return lines.map((line) => `! ${line.replace(/\p{Cc}|\p{Bidi_Control}/gu, ' ')}`.trimEnd()).join('\n');
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
