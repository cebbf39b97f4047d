import { fstatSync, readSync } from 'node:fs';
import { errorIn } from '../../../model/observation.ts';
import { CASE_MARK } from '../../common/first-error.ts';

/** As much as is read of what one case prints, and as many lines as are kept. */
export const MESSAGE = { bytes: 2 ** 21, lines: 20 };

/** A worker's standard error is a file, which the supervisor empties before each request. */
const OUTPUT = 2;

export function linesOf(printed: string): string[] {
  return printed.split('\n').filter((line) => line.trim() !== '');
}

/** Scotch can print a line of debugging for each element of a mesh, which must not push out its errors. */
export function keptOf(lines: readonly string[]): string[] {
  const errors = lines.filter(isError).length;
  const room = { errors: MESSAGE.lines, others: MESSAGE.lines - errors };
  return lines.filter((line) => line !== CASE_MARK && room[isError(line) ? 'errors' : 'others']-- > 0);
}

const isError = (line: string) => errorIn(line) !== undefined;

const bytes = Buffer.alloc(MESSAGE.bytes);

/** In a worker, during one request: a function that gives the lines printed since its last call, if there are any. */
export function followOutput(): () => string[] | undefined {
  let offset = fstatSync(OUTPUT).size;
  return () => {
    const length = readSync(OUTPUT, bytes, 0, bytes.length, offset);
    if (length === 0) return undefined;
    offset = length < bytes.length ? offset + length : fstatSync(OUTPUT).size;
    return keptOf(linesOf(bytes.toString('utf8', 0, length)));
  };
}
