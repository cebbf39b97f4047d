import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mendBetween, repeatsOf } from '../../../scripts/mends/record.ts';
import type { Snapshot } from '../../../src/targets/common/snapshot.ts';
import { placeMends, withMends } from '../../../src/targets/mends/apply.ts';
import type { Mend } from '../../../src/targets/mends/format.ts';
import { readLines } from '../../../src/targets/mends/lines.ts';
import { readListing } from '../../../src/targets/mends/listing.ts';

const FILE = 'libscotch/tally.c';
const STOCK = `#include "tally.h"

/* Counts the apples, à la main, one basket at a time.
*/

static
int
tallyApples (
const int                   baskets)
{
  int                 apples;

  if (baskets < 0) {
    complain ("tallyApples: a negative number of baskets is impossible");
    return (1);
  }
  apples = baskets * applesInOneBasket (baskets, ORDINARY_HARVEST); /* Roughly */
  if (apples > 99) {
    return (1);
  }
  return (0);
}

int
WRAPPED (tallyPears) (
void)
{
  return (1);
}
`;

const treeOf = (text: string): Snapshot => ({
  version: '7.0.3',
  files: new Map([[FILE, Buffer.from(text, 'latin1')]]),
});
const textOf = ({ files }: Snapshot) => files.get(FILE)!.toString('latin1');
const record = (edited: string, name = 'one', stock = STOCK) =>
  mendBetween(treeOf(stock), treeOf(edited), { name, format: 1, subject: name, why: name });

function apply(text: string, mends: Mend[], known = mends) {
  const outcomes = placeMends(treeOf(text), mends, known);
  return { text: textOf(withMends(treeOf(text), outcomes)), kinds: outcomes.map(({ kind }) => kind) };
}

type Change = (text: string) => string;
const word: Change = (text) => text.replace('ORDINARY', 'POOR');
const second: Change = (text) => text.replace('99) {\n    return (1)', '99) {\n    return (2)');
const added: Change = (text) => text.replace('  return (0);', '  eat (apples);\n\n  return (0);');
const changes: Record<string, Change> = {
  'a word': word,
  'a word in a string': (text) => text.replace('impossible', 'odd'),
  'the second of two equal lines': second,
  'a new line': added,
  'a deleted block': (text) => text.replace(/ {2}if \(apples.*?\}\n/s, ''),
  'a new function above a comment': (text) => text.replace('/* Counts', '/* Ours */\n\nstatic\nint\nf ()\n{\n}\n\n$&'),
  'a line put in braces': (text) => text.replace('  return (0);', '  if (apples) {\n    return (0);\n  }'),
};

test.for(Object.entries(changes))('%s is recorded without the old text, and applied once', ([, change]) => {
  const mend = record(change(STOCK));
  expect(JSON.stringify(mend)).not.toMatch(/InOneBasket|negative|Counts|Roughly/);
  expect(apply(STOCK, [mend])).toEqual({ text: change(STOCK), kinds: ['applied'] });
  expect(apply(change(STOCK), [mend])).toEqual({ text: change(STOCK), kinds: ['present'] });
  const crlf: Change = (text) => text.replaceAll('\n', '\r\n');
  expect(apply(crlf(STOCK), [mend]).text).toBe(crlf(change(STOCK)));
});

test('a mend fits a release with other spacing, other comments and one more equal line', () => {
  const later: Change = (text) =>
    text.replace('  if (baskets < 0)', '  if (late)\n    return     (1); /* New */\n$&').replace('> 99', '>99');
  expect(apply(later(STOCK), [record(second(STOCK))]).text).toBe(later(second(STOCK)));
});

test('a mend with one edit that does not fit is left out whole', () => {
  const later = STOCK.replace('baskets * ', 'baskets + ');
  const [outcome] = placeMends(treeOf(later), [record(added(word(STOCK)))]);
  expect(outcome).toMatchObject({ kind: 'left-out', reason: expect.stringContaining('tallyApples in src/libscotch') });
  expect(textOf(withMends(treeOf(later), [outcome!]))).toBe(later);
});

test('a mend is left out where a variable that it uses has been renamed', () => {
  const [outcome] = placeMends(treeOf(STOCK.replaceAll(' apples', ' fruit').replace('(apples', '(fruit')), [
    record(STOCK.replace('    complain', '    eat (apples);\n$&')),
  ]);
  expect(outcome).toMatchObject({ kind: 'left-out', reason: expect.stringContaining('has no apples') });
});

test('a line that was rewritten is not taken for one that a mend has deleted', () => {
  const mend = record(STOCK.replace(/ +complain.*\n/, ''));
  expect(apply(STOCK.replace('complain', 'grumble'), [mend]).kinds).toEqual(['left-out']);
});

test('an edit that two mends share is made once, whether they come together or in turn', () => {
  const mends = [record(added(word(STOCK)), 'one'), record(added(second(STOCK)), 'two')];
  const both = { text: added(second(word(STOCK))), kinds: ['applied', 'applied'] };
  expect(apply(STOCK, mends)).toEqual(both);
  expect(apply(added(word(STOCK)), mends)).toEqual({ ...both, kinds: ['present', 'applied'] });
});

test('two mends may change one line, but not one token', () => {
  const other: Change = (text) => text.replace('baskets * ', 'baskets + ');
  const mends = [word, other, (text) => text.replace('ORDINARY', 'RICH')].map((one, at) => record(one(STOCK), `${at}`));
  expect(apply(STOCK, mends)).toEqual({ text: other(word(STOCK)), kinds: ['applied', 'applied', 'left-out'] });
});

test("new text that repeats the tree's code or comments is found", () => {
  const repeats = (line: string) => repeatsOf(treeOf(STOCK))(record(STOCK.replace('  return (0);', `${line}\n$&`)));
  expect(repeats('apples=baskets*applesInOneBasket(baskets,ORDINARY_HARVEST);')).toHaveLength(1);
  expect(repeats('eat (); /* Counts the apples, à la main, one basket at a time. */')).toHaveLength(1);
  expect(repeats('return (1);')).toEqual([]);
});

test('lines are known by their function, also where a macro wraps its name', () => {
  const names = readListing(Buffer.from(STOCK)).code.map((line) => line.function);
  expect([...new Set(names)]).toEqual(['', 'tallyApples', 'tallyPears']);
});

const settings = { seed: 1, numRuns: 300 };

test('any text is read into lines that give it again', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1 \t\r\n"\'\\/*{}(;é') });
  const property = fc.property(text, (one) => {
    expect(readLines(one).reduce((all, line) => all + line.text + line.ending, '')).toBe(one);
  });
  fc.assert(property, settings);
});

test('any change of a body of few distinct lines is refused, or recorded so that it applies once', () => {
  const body = fc.array(fc.constantFrom('  a = b;', '  a = c + 1;', '  f (a);', '  }', '  if (x) {', '', '  /* c */'));
  const fileOf = (lines: string[]) => `int\nf ()\n{\n${lines.map((line) => `${line}\n`).join('')}}\n`;
  const codeOf = (text: string) => text.replace(/\s|\/\* c \*\//g, '');
  let recorded = 0;
  const property = fc.property(body, body, (before, after) => {
    let mend: Mend;
    try {
      mend = record(fileOf(after), 'one', fileOf(before));
    } catch (error) {
      return void expect(String(error)).toMatch(/same code|made again|already/);
    }
    recorded++;
    const { text } = apply(fileOf(before), [mend]);
    expect(codeOf(text)).toBe(codeOf(fileOf(after)));
    expect(apply(text, [mend]).text).toBe(text);
  });
  fc.assert(property, settings);
  expect(recorded).toBeGreaterThan(250);
});
