import { expect, test } from 'vitest';
import { libc } from '../../../../src/subjects/library/ffi/libc.ts';
import { declaring, isKoffiSpoilt } from '../../../../src/subjects/library/ffi/spoilt-koffi.ts';

function errorOf(action: () => unknown): Error {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}

test("koffi's refusal of a type counts as spoilt memory, and a missing symbol or a bad argument does not", () => {
  expect(isKoffiSpoilt(errorOf(() => declaring(() => libc.func('abs', 'int', ['void']))))).toBe(true);
  expect(isKoffiSpoilt(errorOf(() => declaring(() => libc.func('no_such_function', 'int', []))))).toBe(false);
  expect(isKoffiSpoilt(errorOf(() => declaring(() => libc.func('abs', 'int', ['int']))('text')))).toBe(false);
});

test('a count of parameters that no function has counts as spoilt memory, and a missing argument does not', () => {
  const missing = errorOf(() => libc.func('abs', 'int', ['int'])());
  expect(isKoffiSpoilt(missing)).toBe(false);
  // The poison of freed and of fresh heap, read as a count.
  for (const count of ['-6148914691236517206', '6148914691236517205'])
    expect(isKoffiSpoilt(new TypeError(missing.message.replace('1', count)))).toBe(true);
});
