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
