import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plant } from '../../../scripts/support/plant.ts';
import { recurs } from '../../../src/engine/cause/recurrence.ts';
import { triesFor } from '../../../src/engine/repetition.ts';
import { hasReplay } from '../../../src/model/finding.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { MENDED } from '../../store/replay-files.ts';
import { afterColoring, coloring, notKnown, planted } from './fixtures/planted.ts';

const CORRUPT = 'colors[0] = -1;';

test('a wrong answer once in 500 calls is new, with its rate, and its replay repeats the case', async (context) => {
  const target = await planted(context, afterColoring(`if (calls % 500 == 0) ${CORRUPT}`));
  const search = coloring(target, '--runs', '5000', '--jobs', '1', '--seed', '1');
  const { exitCode, stdout, report, cwd } = await cliReport(search);
  const [finding, ...others] = notKnown(report);
  expect([exitCode, finding.status, others]).toEqual([1, 'new', []]);
  expect(finding.intermittent).toMatchObject({ cases: 5000 });
  expect(finding.intermittent.failures).toBeGreaterThan(5);
  expect(stdout).toMatch(/intermittent: .* it failed \d+ times in 5,000 cases, about 1 in [5-8]\d0/);
  expect((await cli(['replay', finding.seed, '--target', target], cwd)).exitCode).toBe(1);

  const emitted = async (format) => (await cli(['replay', finding.seed, '--emit', format], cwd)).stdout;
  const elsewhere = scratchFolder();
  writeFileSync(join(elsewhere, 'case.json'), await emitted('json'));
  expect((await cli(['replay', 'case.json', '--target', target], elsewhere)).exitCode).toBe(1);
  expect(await emitted('c')).toContain('The failure is intermittent');
  // Without its file, one try of its first case would pass.
  expect((await cli(['replay', finding.seed, '--target', target], elsewhere)).exitCode).toBe(2);

  const again = await cliReport([...search, '--seed', '2'], cwd);
  expect(notKnown(again.report).map(({ seed }) => seed)).toEqual([finding.seed]);
  expect(readdirSync(join(cwd, 'replays'))).toHaveLength(1);
});

test('one sighting is flaky, and one in each of two shards is a finding', async (context) => {
  const target = await planted(context, afterColoring(`if (calls == 250) ${CORRUPT}`));
  const cwd = scratchFolder();
  for (const shard of [1, 2]) {
    const args = coloring(target, '--runs', '600', '--jobs', '1', '--shard', `${shard}/2`, '--json', `${shard}.json`);
    expect(await cli(args, cwd)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Seen once') });
  }
  const { exitCode, report } = await cliReport(['merge', '1.json', '2.json'], cwd);
  expect(notKnown(report)).toMatchObject([{ status: 'new', intermittent: { failures: 2, cases: 600 } }]);
  expect(report.results).toMatchObject([{ status: 'failed' }]);
  expect([exitCode, existsSync(join(cwd, 'replays'))]).toEqual([1, false]);
});

test('a failure of every second process is intermittent, and its replay takes fresh workers', async (context) => {
  const counter = join(scratchFolder(), 'processes');
  const statements = `static int isBad;
    if (calls == 1) { FILE *file = fopen("${counter}", "a"); fputc(0, file); isBad = ftell(file) % 2; fclose(file); }
    if (isBad) ${CORRUPT}`;
  const target = await planted(context, afterColoring(statements));
  const search = coloring(target, '--runs', '4', '--jobs', '1', '--max-vertices', '1', '--no-known');
  const { report, cwd } = await cliReport(search);
  expect(report.findings).toMatchObject([
    { status: 'new', smallest: false, intermittent: { failures: 12, fresh: true } },
  ]);
  expect(report.findings[0].intermittent.cases).toBeLessThan(25);
  // The next process is a sound one.
  writeFileSync(counter, 'x');
  expect((await cli(['replay', report.findings[0].seed, '--target', target], cwd)).exitCode).toBe(1);
});

test("another routine's crash does not explain a wrong answer that recurs", () => {
  const failure = (routine, symptom) => ({ routine, symptom, clause: 'c', sightings: 2 });
  const beside = (one, confirmed) => recurs(one, [one], [confirmed]);
  expect(beside(failure('a', 'wrong'), failure('b', 'crash'))).toBe(true);
  expect(beside(failure('a', 'wrong'), failure('a', 'crash'))).toBe(false);
  expect(beside(failure('a', 'crash'), failure('b', 'crash'))).toBe(false);
});

test('sightings in routines that share code count together', () => {
  const once = (routine, clause, symptom) => ({ routine: `SCOTCH_${routine}`, clause, symptom });
  const together = (...all) => recurs(all[0], all, []);
  expect(together(once('graphPart', 'part-range', 'wrong'), once('graphPartFixed', 'no-crash', 'crash'))).toBe(true);
  expect(together(once('graphPart', 'part-range', 'wrong'), once('graphMap', 'part-range', 'wrong'))).toBe(true);
  expect(together(once('graphPart', 'no-crash', 'crash'), once('meshOrder', 'no-crash', 'crash'))).toBe(false);
});

test("a sighting in a known defect's own case counts too", async (context) => {
  const first = join(scratchFolder(), 'first');
  const statements = `if (calls == 200) abort();
    if (calls == 1 && fopen("${first}", "wx")) abort();`;
  optionalTool(context, 'cc');
  optionalTool(context, 'conda client');
  const target = await plant(afterColoring(statements), scratchFolder(), undefined, MENDED);
  const search = coloring(target, '--runs', '260', '--jobs', '1', '--seed', '1');
  const { exitCode, report } = await cliReport(search);
  expect(notKnown(report)).toMatchObject([{ status: 'new', symptom: 'crash', intermittent: { failures: 2 } }]);
  expect(exitCode).toBe(1);
});

test('a replay allows for a rate that was measured too high', () => {
  // The true rate is 1 in 100, and four early failures made it look like 1 in 24.
  expect(0.99 ** triesFor(4, 95)).toBeLessThan(1e-6);
});

test('a race in the case of a fixed defect is not a regression of that defect', async (context) => {
  optionalTool(context, 'cc');
  optionalTool(context, 'conda client');
  const first = join(scratchFolder(), 'first');
  const statements = `if (calls == 1 ? fopen("${first}", "wx") != NULL : calls % 100 == 0)
    for (Num vertex = 0; vertex < v.vertices; vertex++) colors[vertex] = 0, *colorCount = 1;`;
  const target = await plant(afterColoring(statements), scratchFolder(), undefined, MENDED);
  const { report } = await cliReport(coloring(target, '--runs', '900', '--jobs', '1', '--seed', '1'));
  expect(report.findings.map(({ status, defect, intermittent }) => [status, defect, intermittent?.tries > 0])).toEqual([
    ['new', undefined, true],
  ]);
});

test('a flaky failure whose case cannot be drawn again offers no replay', () => {
  expect(hasReplay({ status: 'flaky', seed: 'col-io355c8e13xpcjtb4' })).toBe(true);
  expect(hasReplay({ status: 'flaky', seed: 'col-io355c8e' })).toBe(false);
});
