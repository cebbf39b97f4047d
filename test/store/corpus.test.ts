import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { completePartition as property } from '../../properties/partition/complete.ts';
import { drawCase } from '../../src/property/cases.ts';
import { corpusFilesIn, MOST_CORPUS_BYTES, PropertyCorpus } from '../../src/store/corpus.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { scratchFolder } from '../helpers/cli.ts';

const caseOf = (caseSeed: number, maxVertices = 8) => drawCase(property, { caseSeed, maxVertices });
const open = (store: string) => new PropertyCorpus(store, property);
const setOf = (cases) => new Set(cases.map((one) => JSON.stringify(one)));

function storeWith(...seeds: number[]) {
  const store = scratchFolder();
  open(store).replace(seeds.map((seed) => caseOf(seed)));
  return { store, file: corpusFilesIn(store)[0] };
}

test('a corpus of format 1 opens whole', () => {
  const { cases, problems } = open(packagePath('test', 'released', 'format-1'));
  expect([cases.length, problems]).toEqual([3, []]);
});

test('what is stored is read again, from one file', () => {
  const store = scratchFolder();
  const holds = fc.property(fc.array(fc.nat(), { maxLength: 5 }), (seeds) => {
    const cases = seeds.map((seed) => caseOf(seed));
    open(store).replace(cases);
    expect(setOf(open(store).cases)).toEqual(setOf(cases));
    expect(readdirSync(join(store, 'corpus'))).toHaveLength(1);
  });
  fc.assert(holds, { seed: 1, numRuns: 20 });
});

test('runs that share a store, and stores that are copied together, lose no case', () => {
  const { store } = storeWith(1);
  const [one, other] = [open(store), open(store)];
  one.replace([...one.cases, caseOf(2)]);
  other.replace([...other.cases, caseOf(3)]);
  cpSync(storeWith(4).store, store, { recursive: true });
  expect(setOf(open(store).cases)).toEqual(setOf([1, 2, 3, 4].map((seed) => caseOf(seed))));
});

test('past its limit, the last cases are left out', () => {
  const store = scratchFolder();
  const cases = Array.from({ length: 3000 }, (_, seed) => caseOf(seed, 400));
  open(store).replace(cases);
  expect(statSync(corpusFilesIn(store)[0]).size).toBeLessThan(MOST_CORPUS_BYTES + 100);
  const kept = setOf(open(store).cases);
  expect([kept.has(JSON.stringify(cases[0])), kept.size < cases.length]).toEqual([true, true]);
});

test('a byte order mark and CRLF change nothing', () => {
  const { store, file } = storeWith(1, 2);
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  expect(open(store)).toMatchObject({ cases: [{}, {}], problems: [] });
});

test.for([
  ['cut short', (text) => text.slice(0, 70), /not valid JSON/, 0],
  ['of a later format', (text) => text.replace('"format":1', '"format":2'), /upgrade scotch-check/, 0],
  ['with an invalid case', (text) => text.replace(/"partCount":\d+/, '"partCount":0'), /1 case of it cannot be run/, 1],
  ['too large', (text) => text + ' '.repeat(3 * MOST_CORPUS_BYTES), /larger than 2 MiB/, 0],
] as const)('a file that is %s is named, and left as it is', ([, damage, reason, usable]) => {
  const { store, file } = storeWith(1, 2);
  const damaged = damage(readFileSync(file, 'utf8'));
  writeFileSync(file, damaged);
  const corpus = open(store);
  expect(corpus.cases).toHaveLength(usable);
  expect(corpus.problems).toEqual([expect.stringMatching(reason)]);
  corpus.replace([caseOf(3)]);
  expect(readFileSync(file, 'utf8') === damaged).toBe(true);
});
