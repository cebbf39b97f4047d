import { expect, test } from 'vitest';
import { defects } from '../../src/commands/defects.ts';
import type { DefectList } from '../../src/model/defect-list.ts';
import { EXPOSURES } from '../../src/model/exposure.ts';
import { HARM } from '../../src/model/severity.ts';
import suite from '../../src/suite.ts';
import { mendNames } from '../../src/targets/mends/format.ts';
import { cli } from '../helpers/cli.ts';

const namesOf = async (filters: Parameters<typeof defects>[0]) =>
  (await defects(filters, { suite })).defects.map(({ name }) => name);

test('defects are listed by exposure and then by harm, with their mends', async () => {
  const listed = (await defects({}, { suite })).defects;
  const places = listed.map(({ exposure, symptom }) => `${EXPOSURES.indexOf(exposure!)} ${HARM.indexOf(symptom)}`);
  expect(places).toEqual(places.toSorted());
  expect(listed[0]).toMatchObject({ exposure: 'ordinary', symptom: 'wrong' });
  expect(listed.flatMap(({ name, mend }) => (mend ? name : [])).sort()).toEqual(mendNames());
});

test('the filters combine, and a release counts from the first failure until the fix', async () => {
  for (const routine of ['SCOTCH_graphColor', 'graphcol*']) {
    expect(await namesOf({ routine, release: '7.0.9', exposure: 'ordinary' })).toContain('color-same-round');
    expect(await namesOf({ routine, release: '7.0.11' })).not.toContain('color-same-round');
  }
  expect(await namesOf({ routine: 'graphStat', exposure: 'manual' })).toEqual(['stat-variance']);
  const early = await namesOf({ release: '6.0.9' });
  expect(early.filter((name) => /^(dump-container|scotch-rs-)/.test(name))).toEqual([]);
});

test('a target has the defects whose replays fail on it', async () => {
  const targets = ['--target', 'default', '--target', 'conda:7.0.11'];
  const { exitCode, stdout, stderr } = await cli(['defects', '--routine', 'graphColor', ...targets, '--json', '-']);
  const found = (JSON.parse(stdout) as DefectList).defects.find(({ name }) => name === 'color-same-round');
  expect(exitCode).toBe(0);
  expect(found!.targets!.map((id) => id.split('/')[1])).toEqual(['32', '64']);
  expect(found!.targets!.join()).not.toContain('7.0.11');
  expect(stderr).toContain('color-same-round');
});

test.for([
  [['--release', '9.0.0'], /say nothing of the release "9.0.0"/],
  [['--release', '7.0'], /Give one from/],
  [['--exposure', 'rare'], /ordinary, unusual, bad-input, manual/],
  [['--routine', ' '], /It is empty/],
] as const)('defects %j is refused', async ([args, message]) => {
  expect(await cli(['defects', ...args])).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
});
