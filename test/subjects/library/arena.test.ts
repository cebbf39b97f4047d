import * as fc from 'fast-check';
import koffi from 'koffi';
import { expect, test } from 'vitest';
import { Arena } from '../../../src/subjects/library/ffi/arena.ts';

const arena = new Arena();

test.for([
  ['int32', fc.integer()],
  [
    'int64',
    fc.oneof(
      fc.maxSafeInteger(),
      fc.integer().map((high) => high * 2 ** 31),
    ),
  ],
  ['double', fc.double({ noNaN: true })],
])('%s cells hold what C would read', ([type, cell]) => {
  const holds = fc.property(fc.array(cell, { minLength: 1 }), (values) => {
    arena.reset();
    arena.allocate('int32', 3);
    const block = arena.allocate(type, values.length).write(values);
    expect(block.address % 8).toBe(0);
    expect(Array.from(koffi.decode(BigInt(block.address), type, values.length), Number)).toEqual(values);
    expect(block.read()).toEqual(values);
    expect(block.firstOverrun()).toBeUndefined();
  });
  fc.assert(holds, { seed: 1 });
});

test.for(['int32', 'int64'].flatMap((type) => [-8, -1, 3, 10].map((cell) => [type, cell])))(
  'a write to a 3-cell %s block at %i is seen',
  ([type, cell]) => {
    const block = arena.allocate(type, 3).fill(0);
    koffi.encode(BigInt(block.address + cell * koffi.sizeof(type)), type, 0);
    expect(block.firstOverrun()).toBe(cell);
  },
);

test('blocks stay where they are when the arena grows', () => {
  const first = arena.allocate('int32', 2).write([7, 8]);
  arena.allocate('int64', 3_000_000).fill(1);
  expect(Array.from(koffi.decode(BigInt(first.address), 'int32', 2))).toEqual([7, 8]);
});
