import { expect, test } from 'vitest';
import { wrapped } from '../../src/support/wrap.ts';

test.for([
  ['one two three', 7, ['one two', 'three']],
  ['one two three', 6, ['one', 'two', 'three']],
  ['a long-hyphenated-word b', 5, ['a', 'long-hyphenated-word', 'b']],
  ['  indented  twice', 20, ['  indented  twice']],
  ['one two', -4, ['one', 'two']],
  ['', 10, ['']],
] as const)('%j is wrapped at %i columns', ([text, width, lines]) => {
  expect(wrapped(text, width)).toEqual(lines);
});
