import { expect, test } from 'vitest';
import { couldHaveHad, isRecordedAsAbsent, isRecordedAsFailing } from '../../src/model/defect.ts';

const VERSIONS = ['7.0.7', '7.0.11', '7.0.12', '7.0.13'];
const absentFrom = (releases: object) =>
  VERSIONS.filter((version) => isRecordedAsAbsent({ releases: { failing: ['7.0.11'], ...releases } }, { version }));

test('a defect is known on every release but those before it came and after its fix', () => {
  expect(absentFrom({})).toEqual([]);
  expect(absentFrom({ fixedIn: '7.0.13' })).toEqual(['7.0.13']);
  expect(absentFrom({ cameIn: '7.0.11', fixedIn: '7.0.13' })).toEqual(['7.0.7', '7.0.13']);
});

test('a defect that only a sanitizer shows is not called fixed without one', () => {
  const record = { releases: { failing: ['7.0.3'] }, build: 'sanitized' };
  const specs = ['default', 'sanitize:default', 'source:./sanitize:x', 'mpi:sanitize:source:.', 'conda:7.0.11'];
  expect(specs.filter((spec) => couldHaveHad(record, { version: '7.0.11', width: 32, spec }))).toEqual([
    'sanitize:default',
    'mpi:sanitize:source:.',
  ]);
});

test("a binding's record goes by the version of the binding, and not by that of its Scotch", () => {
  const record = { binding: 'mine', releases: { failing: ['1.0.2'] } };
  const on = (version) => ({ version: '7.0.11', width: 32, binding: { name: 'mine', version } });
  expect(['1.0.1', '1.0.2', '1.0.3'].map((version) => isRecordedAsFailing(record, on(version)))).toEqual([
    false,
    true,
    false,
  ]);
});

test('a record with no failing release yet is recorded as failing on none', () => {
  expect(isRecordedAsFailing({ releases: { failing: [] } }, { version: '7.0.11', width: 32, spec: 'default' })).toBe(
    false,
  );
});
