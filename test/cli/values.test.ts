import { InvalidArgumentError } from 'commander';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSeconds, wholeNumberIn } from '../../src/cli/values.ts';

test('a time is the sum of its parts, however they are spaced', () => {
  const amount = fc.integer({ min: 1, max: 99 });
  fc.assert(
    fc.property(amount, amount, amount, fc.constantFrom('', ' '), (hours, minutes, seconds, gap) => {
      const text = [hours, 'h', minutes, 'm', seconds, 's'].join(gap);
      expect(parseSeconds(text)).toBe(3600 * hours + 60 * minutes + seconds);
    }),
    { seed: 1 },
  );
  expect(['90', '1.5m', '500ms', '2 min'].map(parseSeconds)).toEqual([90, 90, 0.5, 120]);
});

test.for(['', '0', '-1s', '1 2', '1m 2', '1,5s', '1e3', '1.2.3', '5d', 's', '721h'])('%j is no time', (text) => {
  expect(() => parseSeconds(text)).toThrow(InvalidArgumentError);
});

test.for(['', '0', '11', '-1', '1.5', '1e1', '0x5', '1 0', 'five'])('%j is no whole number from 1 to 10', (text) => {
  expect(() => wholeNumberIn([1, 10])(text)).toThrow('from 1 to 10');
});
