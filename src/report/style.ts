import picocolors from 'picocolors';

export type Colors = ReturnType<typeof picocolors.createColors>;

/** Colour only for a terminal, unless FORCE_COLOR or NO_COLOR says otherwise. */
export function colorsFor(stream: { readonly isTTY?: boolean }): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const forced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';
  return picocolors.createColors(!NO_COLOR && (forced || (stream.isTTY === true && TERM !== 'dumb')));
}

export const NO_COLORS: Colors = picocolors.createColors(false);

/** Text from a library or a file, with nothing left in it that could drive a terminal. Line breaks stay. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** One word of a shell command. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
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
