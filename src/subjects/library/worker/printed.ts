import { fstatSync, readSync } from 'node:fs';

/** As much as is kept of what one case prints. */
export const MESSAGE = { bytes: 8192, lines: 20 };

/** A worker's standard error is a file, which the supervisor empties before each request. */
const OUTPUT = 2;

export function linesOf(printed: string): string[] {
  return printed.split('\n').filter((line) => line.trim() !== '');
}

/** In a worker, during one request: a function that gives the lines printed since its last call, if there are any. */
export function followOutput(): () => string[] | undefined {
  const bytes = Buffer.alloc(MESSAGE.bytes);
  let offset = fstatSync(OUTPUT).size;
  return () => {
    const length = readSync(OUTPUT, bytes, 0, bytes.length, offset);
    if (length === 0) return undefined;
    offset = length < bytes.length ? offset + length : fstatSync(OUTPUT).size;
    return linesOf(bytes.toString('utf8', 0, length)).slice(0, MESSAGE.lines);
  };
}
