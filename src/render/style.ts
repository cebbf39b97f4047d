import picocolors from 'picocolors';

export type Colors = ReturnType<typeof picocolors.createColors>;

export const NO_COLORS: Colors = picocolors.createColors(false);

/** Text from a library or a file, with nothing left in it that could drive a terminal. Line breaks stay. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, escaped);
}

/** As `inert`, for text that must not start a line of its own, where it could be mistaken for a verdict. */
export function inertLine(text: string): string {
  return inert(text).replaceAll('\n', escaped);
}

/** One word of a shell command. Control characters are spelt out, so that it can be both shown and pasted. */
export function shellWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  if (inertLine(text) === text) return `'${text.replaceAll("'", `'\\''`)}'`;
  return `$'${inertLine(text.replace(/[\\']/g, '\\$&'))}'`;
}

function escaped(character: string): string {
  return [...Buffer.from(character)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
}

/** Rows of plain text, padded into columns. */
export function padColumns(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string[][] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row.map((cell, column) =>
      rightAligned.includes(column) ? cell.padStart(width(column)) : cell.padEnd(width(column)),
    ),
  );
}
