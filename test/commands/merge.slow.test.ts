import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { validColoring } from '../../properties/coloring/valid.ts';
import { merge } from '../../src/commands/merge.ts';
import { caseDraws, shareOf } from '../../src/property/cases.ts';
import suite from '../../src/suite.ts';
import { cli, cliReport, scratchFolder } from '../helpers/cli.ts';
import { put } from '../store/replay-files.ts';

test('shards hold each case of a search once', () => {
  const drawn = (runs, shard) =>
    Array.from(
      { length: shareOf(runs, shard) },
      (_, at) => caseDraws(validColoring, 3, { maxVertices: 9, shard })(at).caseSeed,
    );
  const property = fc.property(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 9 }), (runs, count) => {
    const shares = Array.from({ length: count }, (_, at) => drawn(runs, { index: at + 1, count }));
    expect(shares.flat().sort()).toEqual(drawn(runs).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('merged shards say what one run says, and an incomplete set never passes', async () => {
  const cwd = scratchFolder();
  const only = ['coloring/valid', 'ordering/bijective', 'abi/exports'].flatMap((id) => ['--only', id]);
  const search = [...only, '--no-known', '--seed', '5', '--runs', '201', '--max-vertices', '10'];
  const [{ report: whole, cwd: wholeFolder }] = await Promise.all([
    cliReport(search),
    ...[1, 2].map((at) => cli([...search, '--shard', `${at}/2`, '--store', `store${at}`, '--json', `${at}.json`], cwd)),
  ]);
  const { exitCode, report } = await cliReport(['merge', '2.json', '1.json'], cwd);
  const essence = ({ results, findings }) => [
    results.map(({ property, target, status, cases }) => [property, target, status, cases]),
    findings.map(({ seed, routine, clause, size, targets }) => [seed, routine, clause, size, targets]),
  ];
  expect(exitCode).toBe(1);
  expect(whole.findings).toHaveLength(3);
  expect(essence(report)).toEqual(essence(whole));
  expect(readdirSync(join(cwd, 'replays'))).toEqual(report.findings.map(({ seed }) => `${seed}.json`).sort());
  const storedIn = (folder) =>
    readdirSync(join(folder, 'replays')).map((name) => JSON.parse(readFileSync(join(folder, 'replays', name), 'utf8')));
  const casesOf = ({ case: minimal, original, outputs, related }) => [minimal, original, outputs, related.length > 0];
  expect(storedIn(cwd).map(casesOf)).toEqual(storedIn(wholeFolder).map(casesOf));
  expect(storedIn(cwd).some(({ original }) => original)).toBe(true);
  expect((await cli(['replay', report.findings[0].seed], cwd)).exitCode).toBe(1);

  const first = JSON.parse(readFileSync(join(cwd, '1.json'), 'utf8'));
  const files = {
    'clean.json': [`\ufeff${JSON.stringify({ ...first, findings: [] })}\r\n`, [], 'these are missing: 2'],
    'twin.json': [JSON.stringify(first), ['1.json'], 'the same shard'],
    'other.json': [JSON.stringify({ ...first, seed: 6 }), ['2.json'], 'different searches'],
    'newer.json': ['{"format": 2}', [], 'upgrade scotch-check'],
    'cut.json': ['{"format": 1, "se', [], 'not valid JSON'],
    'path.json': [JSON.stringify({ ...first, findings: [{ ...first.findings[0], seed: '../x' }] }), [], 'not a report'],
  };
  for (const [name, [text, others, message]] of Object.entries(files)) {
    writeFileSync(join(cwd, name), text);
    const { exitCode, stdout, stderr } = await cli(['merge', name, ...others], cwd);
    expect([exitCode, stdout + stderr]).toEqual([2, expect.stringContaining(message)]);
  }
});

test('a merge keeps sites, exposures and the counts of known defects, and refuses them damaged', async () => {
  const cwd = scratchFolder();
  const search = ['--only', 'partition/overlap-corners', '--seed', '1', '--runs', '200', '--max-vertices', '6'];
  const shards = await Promise.all(
    [1, 2].map(async (at) => (await cliReport([...search, '--shard', `${at}/2`])).report),
  );
  const merged = (...reports) =>
    merge(
      reports.map((report, at) => put(cwd, `${at}.json`, JSON.stringify(report))),
      { store: cwd },
      { suite },
    );
  const [first, second] = shards;
  const withResult = (report, fields) => ({ ...report, results: [{ ...report.results[0], ...fields }] });
  const withFinding = (fields) => ({ ...first, findings: [{ ...first.findings[0], ...fields }] });

  const { results, findings } = merged(withResult(first, { avoided: 2 }), withResult(second, { avoided: 3 }));
  expect(first.results[0].excused).toBeGreaterThan(0);
  expect(results).toMatchObject([{ avoided: 5, excused: first.results[0].excused + second.results[0].excused }]);
  expect(findings.find(({ defect }) => defect?.name === 'overlap-empty-graph')).toMatchObject({
    exposure: 'unusual',
    site: { function: 'intRandVal' },
  });

  for (const damaged of [
    withResult(first, { avoided: '2' }),
    withResult(first, { excused: -1 }),
    withResult(first, { neverJudged: 'range' }),
    withFinding({ exposure: 'mild' }),
    withFinding({ site: { file: 'graph.c' } }),
    withFinding({ facts: { frames: [{ function: 1 }] } }),
    withFinding({ badAccess: { frames: 'graphCheck' } }),
  ])
    expect(() => merged(damaged, second)).toThrow('not a report');
});
