import { expect, test } from 'vitest';
import { bisectionOf, type Step } from '../../src/model/bisection.ts';

const OUTCOMES = { F: 'fails', P: 'passes' } as const;

/** Each word is a target: its 32-bit and 64-bit results, or a dash for none. */
function verdict(row: string) {
  return bisectionOf(
    row.split(' ').map((word, at): Step => {
      const widths = [...word].flatMap((letter, half) =>
        letter === '-' ? [] : [{ width: 32 << half, outcome: OUTCOMES[letter as 'F' | 'P'] }],
      );
      return {
        spec: `t${at}`,
        widths,
        outcome: word.includes('F') ? 'fails' : word.includes('P') ? 'passes' : 'untested',
      };
    }),
  );
}

test.for([
  ['PP FF FF PP', 't0', 't1', 't3', /^$/],
  ['FF FF', null, 't0', null, /^$/],
  ['PP PP', null, null, null, /^$/],
  ['FF PP FF', null, 't0', 't1', /not monotonic: it fails again on t2/],
  ['PP -- FF', 't0', 't2', null, /t1 could not run the case/],
  ['P- PF P- PP', null, 't1', 't3', /t0 did not run.*widths differ on t1.*t2 did not run/],
] as const)('%s', ([row, lastGood, firstFailing, firstFixed, caveat]) => {
  expect(verdict(row)).toMatchObject({ lastGood, firstFailing, firstFixed, monotonic: row !== 'FF PP FF' });
  expect(verdict(row).caveats.join(' ')).toMatch(caveat);
});
