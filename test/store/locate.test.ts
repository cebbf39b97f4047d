import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadKnownDefects } from '../../src/store/known-defects.ts';
import { locate } from '../../src/store/locate.ts';
import suite from '../../src/suite.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { put, replayText } from './replay-files.ts';

const WHOLE = 'zzz-aaaaaabb0000001b4';
const defects = loadKnownDefects(suite);

function sampleStore(): string {
  const folder = scratchFolder();
  const runSeeds = { 'one-a': 5, 'one-ab': 5, 'two-a': 6, 'three-a': 6, [`${WHOLE}-xy`]: 7 };
  for (const [seed, runSeed] of Object.entries(runSeeds)) put(folder, `${seed}.json`, replayText({ seed, runSeed }));
  put(folder, 'three-b.json', '{');
  return folder;
}

function filesOf(argument: string, folder = sampleStore()): string[] | string {
  const located = locate(argument, folder, suite, defects);
  return located.kind === 'stored' ? located.replays.map(({ file }) => basename(file, '.json')) : located.kind;
}

test.for([
  ['a seed that begins another', 'one-a', ['one-a']],
  ['a unique prefix', 'tw', ['two-a']],
  ['a seed pasted with spaces', ' two-a\n', ['two-a']],
  ["a known defect's name", 'color-same-round', ['color-same-round']],
  ["a run's seed", '5', ['one-a', 'one-ab']],
  ['the seed of a run that stored nothing', '99', 'run'],
  ['a seed from which another was set aside', WHOLE, 'token'],
] as const)('locates %s', ([, argument, expected]) => {
  expect(filesOf(argument)).toEqual(expected);
});

test('locates a file outside the store', () => {
  expect(filesOf(join(sampleStore(), 'two-a.json'), scratchFolder())).toEqual(['two-a']);
});

test.for([
  ['an ambiguous prefix', 'one', /begins 2 seeds: one-a, one-ab/],
  ['a prefix shared with a damaged file', 'three', /begins 2 seeds: three-a, three-b/],
  ['the seed of a damaged file', 'three-b', /three-b.json cannot be replayed/],
  ['a missing file', 'gone.json', /no file gone.json/],
  ['an unknown seed', 'nothing', /cannot regenerate/],
  ['an empty seed', '', /No replay/],
] as const)('refuses %s', ([, argument, message]) => {
  expect(() => filesOf(argument)).toThrow(message);
});
