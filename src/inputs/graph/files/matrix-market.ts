import { type ParsedGraph, requireWithinLimits } from './parsed.ts';
import type { Scanner } from './scanner.ts';

/** The pattern of a square sparse matrix, made symmetric and without its diagonal. Values are not used. */
export function parseMatrixMarket(scanner: Scanner): ParsedGraph {
  readBanner(scanner);
  if (!scanner.skipToWord()) throw scanner.problem('the file ends before the line of rows, columns and entries');
  const rows = scanner.number('the row count');
  const columns = scanner.number('the column count');
  const entries = scanner.number('the entry count');
  requireWithinLimits(scanner, Math.max(rows, columns), 2 * entries);
  if (rows !== columns) throw scanner.problem(`a graph needs a square matrix, and this one is ${rows} by ${columns}`);
  scanner.nextLine();

  const index = (meaning: string) => {
    const value = scanner.number(meaning);
    if (value < 1 || value > rows) throw scanner.problem(`${meaning} ${value} is not in 1..${rows}`);
    return value - 1;
  };
  const listed = Array.from({ length: rows }, (): number[] => []);
  for (let entry = 0; entry < entries; entry++) {
    if (!scanner.skipToWord())
      throw scanner.problem(`the file ends after ${entry} of the ${entries} entries of the header`);
    const row = index('the row');
    const column = index('the column');
    if (row !== column) {
      listed[row]!.push(column);
      listed[column]!.push(row);
    }
    scanner.nextLine();
  }
  if (scanner.skipToWord()) throw scanner.problem(`there is more after the ${entries} entries of the header`);
  const neighbours = listed.map((around) =>
    around.sort((left, right) => left - right).filter((next, at) => next !== around[at - 1]),
  );
  return { graph: { base: 1, neighbours }, notes: [] };
}

function readBanner(scanner: Scanner): void {
  while (!scanner.atEnd && scanner.atLineEnd()) scanner.nextLine();
  const word = () => scanner.word().toLowerCase();
  if (!/^%%?matrixmarket$/.test(word()) || word() !== 'matrix')
    throw scanner.problem('it must start with "%%MatrixMarket matrix coordinate"');
  if (word() !== 'coordinate') throw scanner.problem('only a sparse ("coordinate") matrix describes a graph');
  scanner.nextLine();
}
