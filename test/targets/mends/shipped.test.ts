import { expect, test } from 'vitest';
import { repeatsOf, usesOf } from '../../../scripts/mends/record.ts';
import { isInRelease } from '../../../src/model/defect.ts';
import { loadKnownDefects } from '../../../src/store/known-defects.ts';
import suite from '../../../src/suite.ts';
import { type Outcome, placeMends, withMends } from '../../../src/targets/mends/apply.ts';
import { mendNames, readMends } from '../../../src/targets/mends/format.ts';
import { outcomesOn } from '../../../src/targets/mends/mend-source.ts';
import { readSource } from '../../../src/targets/source/read-source.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

const GRAVE = ['crash', 'hang', 'overrun'];

const mends = readMends();
let reading: ReturnType<typeof readSource> | undefined;

async function stockIn(context) {
  optionalTool(context, 'apt');
  reading ??= readSource({ kind: 'default' }, {});
  return (await reading).snapshot;
}

const otherThan = (kind: Outcome['kind'], outcomes: Outcome[]) =>
  outcomes
    .filter((one) => one.kind !== kind)
    .map((one) => `${one.mend.name}: ${'reason' in one ? one.reason : one.kind}`);

test('each mend bears the name of a known defect', () => {
  const known = loadKnownDefects(suite).map(({ record }) => record.name);
  expect(mends.length).toBeGreaterThan(0);
  expect(mendNames().filter((name) => !known.includes(name))).toEqual([]);
});

test('each mend fits the default source, alone and with all others, and only once', async (context) => {
  const stock = await stockIn(context);
  const needless = outcomesOn(stock).flatMap(({ kind, mend }) => (kind === 'needless' ? mend.name : []));
  expect(needless).toEqual(['dgraph-fold-declined']);
  const wanted = mends.filter(({ name }) => !needless.includes(name));
  const alone = wanted.flatMap((mend) => placeMends(stock, [mend]));
  expect(otherThan('applied', alone)).toEqual([]);
  const together = placeMends(stock, wanted);
  expect(otherThan('applied', together)).toEqual([]);
  expect(otherThan('present', placeMends(withMends(stock, together), wanted))).toEqual([]);
});

test('each ordinary defect of the default source has a mend, and so has each crash, hang or overrun on valid input', async (context) => {
  const { version } = await stockIn(context);
  const owed = loadKnownDefects(suite).filter(({ record, data }) => {
    const isGrave = record.exposure !== 'bad-input' && GRAVE.includes(data.symptom);
    // Neither a binding's own code nor how a package was configured is a matter of the source.
    if (record.binding !== undefined || record.build === 'packaged') return false;
    return isInRelease(record, version) && (record.exposure === 'ordinary' || isGrave);
  });
  expect(owed.length).toBeGreaterThan(50);
  expect(owed.map(({ record }) => record.name).filter((name) => !mendNames().includes(name))).toEqual([]);
});

test('each mend lists the names that it takes from the default source', async (context) => {
  const stock = await stockIn(context);
  for (const { kind, mend } of outcomesOn(stock))
    if (kind === 'applied') expect(mend.uses, mend.name).toEqual(usesOf(stock, mend.edits));
});

test('no mend holds a line of the source', async (context) => {
  const repeats = repeatsOf(await stockIn(context));
  expect(mends.flatMap((mend) => repeats(mend).map((text) => `${mend.name}: ${text}`))).toEqual([]);
});

test('a release that is recorded as fixed does not get the mend', async (context) => {
  const outcomes = outcomesOn({ ...(await stockIn(context)), version: '7.0.11' }, ['color-same-round']);
  expect(outcomes).toMatchObject([{ kind: 'needless' }]);
});
