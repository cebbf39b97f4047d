import { linkSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { validColoring } from '../../properties/coloring/valid.ts';
import { findingOf } from '../../src/engine/findings.ts';
import { trialOf } from '../../src/engine/trial.ts';
import { readReplay } from '../../src/store/read.ts';
import { ReplayWriter } from '../../src/store/write.ts';
import suite from '../../src/suite.ts';
import { readableJson } from '../../src/support/json.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { FORMAT_1, put, replayText } from './replay-files.ts';

const { inputs } = JSON.parse(FORMAT_1).case;
const [main] = trialOf(validColoring, inputs, {
  kind: 'returned',
  damage: [],
  messages: [],
  values: { colors: [0, 0], colorCount: 1 },
}).evidence;
const finding = { ...findingOf(main, 'col-a', { id: '7.0.3/32' }), shrunk: true };

test.for([
  ['a damaged file', '{"format": 1,'],
  ['a newer file', '{"format": 2}'],
  ['the replay of another finding', FORMAT_1],
] as const)('%s under the same name stays, and the finding is stored beside it', ([, content]) => {
  const folder = scratchFolder();
  const earlier = put(folder, 'col-a.json', content);
  const file = new ReplayWriter(folder, 7, suite).save(finding)!;
  expect(readFileSync(earlier, 'utf8')).toBe(content);
  expect(readReplay(file, suite)).toMatchObject({ data: { seed: 'col-a', runSeed: 7 }, cases: [{ inputs }] });
});

test('an unshrunk replay is replaced whole, never rewritten in place', () => {
  const folder = scratchFolder();
  const unshrunk = replayText({ seed: 'col-a', shrunk: false });
  const link = join(scratchFolder(), 'link');
  linkSync(put(folder, 'col-a.json', unshrunk), link);
  const file = new ReplayWriter(folder, 7, suite).save(finding)!;
  expect(readReplay(file, suite)).toMatchObject({ data: { shrunk: true, runSeed: 1 } });
  expect(readFileSync(link, 'utf8')).toBe(unshrunk);
  expect(readdirSync(folder)).toEqual(['col-a.json']);
});

test('withdrawing a seed spares the file of an earlier run', () => {
  const folder = scratchFolder();
  put(folder, 'col-a.json', replayText({ seed: 'col-a' }));
  const writer = new ReplayWriter(folder, 7, suite);
  for (const seed of ['col-a', 'col-b']) {
    writer.save({ ...finding, seed });
    writer.withdraw(seed);
  }
  expect(readdirSync(folder)).toEqual(['col-a.json']);
});

test('a store that cannot be written is a problem to report, not an end to the run', () => {
  const writer = new ReplayWriter(join(put(scratchFolder(), 'file', ''), 'store'), 7, suite);
  expect(writer.save(finding)).toBeUndefined();
  expect(writer.problems).toEqual([expect.stringContaining('col-a could not be stored')]);
});

test('readable JSON means what plain JSON does', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(JSON.stringify(JSON.parse(readableJson(value)))).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 300 },
  );
});
