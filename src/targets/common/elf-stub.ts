import { MACHINES, SHARED_OBJECT, TAG } from './elf.ts';

const SIZE = { header: 64, segment: 56, entry: 16, symbol: 24, hashTable: 16, page: 0x10000 };
const SEGMENT = { load: 1, dynamic: 2, stack: 0x6474e551 };
const TABLE_TAG = { end: 0, hash: 4, names: 5, symbols: 6, namesSize: 10, symbolSize: 11 };
const READ_WRITE = 6;

/** A shared library that holds nothing but its need for these, in this order. Making one takes no compiler. */
export function libraryThatNeeds(paths: readonly string[]): Buffer {
  const names = Buffer.from(`\0${paths.join('\0')}\0`);
  const symbolsAt = SIZE.header + Object.keys(SEGMENT).length * SIZE.segment;
  const hashAt = symbolsAt + SIZE.symbol;
  const dynamicAt = hashAt + SIZE.hashTable;
  const namesAt = dynamicAt + (paths.length + Object.keys(TABLE_TAG).length) * SIZE.entry;
  const segment = (type: number, at: number, size: number, alignment: number) => [
    fields(4, type, READ_WRITE),
    fields(8, at, at, at, size, size, alignment),
  ];
  return Buffer.concat([
    Buffer.from('\x7fELF\x02\x01\x01'.padEnd(16, '\0'), 'latin1'),
    fields(2, SHARED_OBJECT, MACHINES[process.arch] ?? 0),
    fields(4, 1),
    fields(8, 0, SIZE.header, 0),
    fields(4, 0),
    fields(2, SIZE.header, SIZE.segment, Object.keys(SEGMENT).length, 0, 0, 0),
    ...segment(SEGMENT.load, 0, namesAt + names.length, SIZE.page),
    ...segment(SEGMENT.dynamic, dynamicAt, namesAt - dynamicAt, 8),
    // Without it the loader would make the stack executable.
    ...segment(SEGMENT.stack, 0, 0, 16),
    // The null symbol, and a hash table of one empty bucket.
    Buffer.alloc(SIZE.symbol),
    fields(4, 1, 1, 0, 0),
    ...paths.map((path) => fields(8, TAG.needed, names.indexOf(`\0${path}\0`) + 1)),
    fields(8, TABLE_TAG.hash, hashAt, TABLE_TAG.symbols, symbolsAt, TABLE_TAG.symbolSize, SIZE.symbol),
    fields(8, TABLE_TAG.names, namesAt, TABLE_TAG.namesSize, names.length, TABLE_TAG.end, 0),
    names,
  ]);
}

function fields(bytesEach: 2 | 4 | 8, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(bytesEach * values.length);
  for (const [at, value] of values.entries()) bytes.writeUIntLE(value, at * bytesEach, Math.min(bytesEach, 4));
  return bytes;
}
