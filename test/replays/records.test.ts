import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { triggers } from '../../replays/triggers/index.ts';
import { reproductionOf } from '../../scripts/support/reproductions.ts';
import { loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';
import { packagePath } from '../../src/support/package-root.ts';

const defects = loadKnownDefects(suite);
const names = defects.map(({ record }) => record.name).sort();

test('each known defect has one record, its triggers and a reproduction', () => {
  expect(defects.map(({ file }) => basename(file, '.json')).sort()).toEqual(names);
  expect(Object.keys(triggers).sort()).toEqual(names);
  expect(readdirSync(packagePath('native', 'reproductions')).sort()).toEqual(
    defects.map(({ record }) => reproductionOf(record)).sort(),
  );
  expect(new Set(defects.map(({ data }) => data.seed)).size).toBe(names.length);
});
