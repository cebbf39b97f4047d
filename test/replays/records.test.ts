import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { triggers } from '../../replays/triggers.ts';
import { missingParts, partsOf } from '../../scripts/support/defect-parts.ts';
import type { DefectRecord } from '../../src/model/defect.ts';
import { EXPOSURES } from '../../src/model/exposure.ts';
import { loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';
import { packagePath } from '../../src/support/package-root.ts';

const defects = loadKnownDefects(suite);
const records = defects.map(({ record }) => record);
const names = records.map(({ name }) => name);

test('each record has its triggers, its line in the index and its reproduction', () => {
  expect(records.flatMap(missingParts)).toEqual([]);
  expect(names.filter((name) => !triggers[name]?.length)).toEqual([]);
});

test('no trigger file, line of the index or reproduction lacks a record', () => {
  const files = ['replays/known', 'native/reproductions'].flatMap((folder) =>
    readdirSync(packagePath(folder)).map((file) => `${folder}/${file}`),
  );
  const parts = records.map(partsOf).flatMap(({ record, triggers, reproduction }) => [record, triggers, reproduction]);
  expect(files.sort()).toEqual([...parts, 'replays/known/index.ts'].sort());
  expect(Object.keys(triggers).sort()).toEqual(names.toSorted());
});

test('each record is named after its defect, and has a seed of its own', () => {
  expect(defects.map(({ file }) => basename(file, '.json'))).toEqual(names);
  expect(new Set(defects.map(({ data }) => data.seed)).size).toBe(names.length);
});

test('a defect that has only a record is told what else it needs', () => {
  expect(missingParts({ name: 'new-one', binding: 'scotch-rs' })).toEqual([
    expect.stringContaining('replays/known/new-one.ts'),
    expect.stringContaining("export { default as 'new-one' } from './new-one.ts';"),
    expect.stringContaining('native/reproductions/new-one.rs'),
  ]);
});

test('each record has an exposure, and a twin names a record that is no twin and is as exposed', () => {
  expect(records.filter(({ exposure }) => !exposure)).toEqual([]);
  const place = ({ exposure }: DefectRecord) => EXPOSURES.indexOf(exposure!);
  const hasOriginal = (twin: DefectRecord) =>
    records.some((one) => one.name === twin.twinOf && !one.twinOf && place(one) <= place(twin));
  expect(records.filter((one) => one.twinOf && !hasOriginal(one))).toEqual([]);
});
