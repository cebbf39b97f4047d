import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalogue } from '../../../properties/index.ts';
import { plan } from '../../../src/engine/nightly/plan.ts';
import type { NightReport } from '../../../src/model/night.ts';
import { nightMarkdown } from '../../../src/render/markdown/night.ts';
import { readState } from '../../../src/store/nightly-state.ts';
import { listReleases } from '../../../src/targets/feed.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { put } from '../../store/replay-files.ts';
import { condaNight } from './conda-night.ts';
import { repository } from './repository.ts';

test('tags are sorted as versions, and those that are no releases are named', async (context) => {
  optionalTool(context, 'git');
  const feed = scratchFolder();
  const { git, release } = await repository(feed);
  for (const tag of ['v7.0.10', 'v7.0.9', 'v7.0.10-rc2', 'v7.0.10beta1', 'paper-2020', 'scotch_6.0.4'])
    await release(tag);
  await git('tag', '6.0.4');
  const names = async (pre: boolean) => (await listReleases(feed, pre)).releases.map(({ name }) => name);
  expect(await names(false)).toEqual(['6.0.4', 'v7.0.9', 'v7.0.10']);
  expect(await names(true)).toEqual(['6.0.4', 'v7.0.9', 'v7.0.10beta1', 'v7.0.10-rc2', 'v7.0.10']);
  expect((await listReleases(feed, false)).notes.join()).toMatch(/2 pre-releases.*paper-2020/);
});

test('a release is due until all chosen properties are tested on that very commit', () => {
  const state = readState(join(scratchFolder(), 'state.json'), 'feed');
  const listed = ['v1', 'v2', 'v3', 'v4'].map((name) => ({ name, spec: name, revision: 'a' }));
  const due = (properties = catalogue) =>
    plan(state, listed, { properties, backlog: 3, skip: [] }).due.map(({ name }) => name);
  expect(due()).toEqual(['v2', 'v3', 'v4']);
  state.releases.v2 = { revision: 'a', tested: 'all', outcomes: {}, told: [] };
  state.releases.v3 = { revision: 'a', tested: [catalogue[0]!.id], outcomes: {}, told: [] };
  state.releases.v4 = { revision: 'b', tested: 'all', outcomes: {}, told: [] };
  expect([due(catalogue.slice(0, 1)), due()]).toEqual([['v4'], ['v3', 'v4']]);
});

test('a feed that cannot be read, or has no release, is exit 2', async (context) => {
  optionalTool(context, 'git');
  const feed = scratchFolder();
  const refusal = (cause: string) => ({ exitCode: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(await cli(['nightly', '--from', `file://${feed}/gone.git`])).toMatchObject(refusal('cannot be read'));
  await repository(feed);
  expect(await cli(['nightly', '--from', feed])).toMatchObject(refusal('has no release'));
});

test.for([
  ['{"format": 1, "fe', 'left as it is'],
  ['{"format": 2}', 'Upgrade'],
  ['\uFEFF{"format": 1, "feed": "other", "releases": {}, "seen": [], "unreported": []}', 'belongs to the feed other'],
] as const)('the state %s is refused and kept', ([text, cause]) => {
  const file = join(scratchFolder(), 'state.json');
  writeFileSync(file, text);
  expect(() => readState(file, 'conda')).toThrow(cause);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('on the conda feed, the coloring defect is fixed in 7.0.11, once', async (context) => {
  optionalTool(context, 'conda client');
  const cwd = scratchFolder();
  const args = await condaNight('--backlog', '1');
  const first = await cliReport(args, cwd, { GITHUB_STEP_SUMMARY: join(cwd, 'summary.md') });
  const report = first.report as NightReport;
  expect(report.nightly).toMatchObject({ new: [], fixed: [{ defect: 'color-same-round', release: '7.0.11' }] });
  expect(readFileSync(join(cwd, 'summary.md'), 'utf8')).toMatch(/color-same-round .* fixed in 7\.0\.11/);
  const second = await cliReport(args, cwd);
  const releases = [{ name: '7.0.11', status: 'searched further' }];
  expect(second.report).toMatchObject({ nightly: { releases, fixed: [] } });
  expect(second.report.seed).not.toBe(report.seed);
  expect([first.exitCode, second.exitCode]).toEqual([0, 0]);

  expect(nightMarkdown({ ...report, warnings: ['<b>|\n# [a](b)'] }, 'replays')).toContain('\\<b\\>\\| \\# \\[a\\](b)');
});

test('a rare failure without a replay is new once, based on the reports of the shards', async (context) => {
  optionalTool(context, 'conda client');
  const cwd = scratchFolder();
  const args = await condaNight('--backlog', '1');
  const { report } = await cliReport([...args, '--shard', '1/2']);
  const failure = { property: 'coloring/valid', routine: 'SCOTCH_graphColor', clause: 'no-crash', symptom: 'crash' };
  const findings = [
    { ...failure, seed: 'col-a', status: 'flaky', observed: 'killed', targets: [report.targets[0].id] },
  ];
  for (const index of [1, 2]) {
    const nightly = { ...report.nightly, shard: { index, count: 2 } };
    put(join(cwd, 'shards'), `${index}.json`, JSON.stringify({ ...report, findings, nightly }));
  }
  const conclude = () => cliReport([...args, '--gather', 'shards', '--summary', 'summary.md'], cwd);
  const first = await conclude();
  expect(first).toMatchObject({ exitCode: 1, report: { nightly: { new: [{ release: '7.0.11' }] } } });
  expect(first.stdout).toContain('SCOTCH_graphColor, now and then: killed');
  expect(readFileSync(join(cwd, 'summary.md'), 'utf8')).not.toContain('scotch-check replay');
  expect((await conclude()).exitCode).toBe(0);
});
