import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keptOf, MESSAGE } from '../../../../src/subjects/library/worker/printed.ts';

const isError = (line) => line.startsWith('ERROR');

test('the first errors are kept in their order, however much else is printed', () => {
  const printed = fc
    .array(fc.constantFrom('ERROR: ', '++ ', 'WARNING: '), { maxLength: 90, size: 'max' })
    .map((starts) => starts.map((start, at) => start + at));
  fc.assert(
    fc.property(printed, (lines) => {
      const kept = keptOf(lines);
      expect(kept).toHaveLength(Math.min(lines.length, MESSAGE.lines));
      expect(kept.filter(isError)).toEqual(lines.filter(isError).slice(0, MESSAGE.lines));
      expect(lines.filter((line) => kept.includes(line))).toEqual(kept);
    }),
    { seed: 1 },
  );
});
