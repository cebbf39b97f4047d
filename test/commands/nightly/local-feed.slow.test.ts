import { cpSync, existsSync, readdirSync, readFileSync, readlinkSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import type { NightReport } from '../../../src/model/night.ts';
import { obtain } from '../../../src/targets/obtain.ts';
import { obtainSourceTree } from '../../../src/targets/source/source-tree.ts';
import { BIN, cli, cliReport, PLAIN_ENV, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { repository } from './repository.ts';

const WAIT = { timeout: 120_000, interval: 10 };
const TAGS = ['v1.0', 'v1.1', 'v1.2', 'v1.3', 'v1.4'];
const { name: feed, removeCallback } = tmp.dirSync({ prefix: 'scotch-check-test', unsafeCleanup: true });
let made: ReturnType<typeof makeFeed> | undefined;

beforeEach(async (context) => {
  for (const tool of ['git', 'cc', 'apt'] as const) optionalTool(context, tool);
  made ??= makeFeed();
  await made;
});
afterAll(() => removeCallback());

/** v1.0 is sound, v1.1 has a fault, v1.2 mends it, v1.3 does not build, v1.4 has the fault again: two builds in all. */
async function makeFeed() {
  cpSync(join(await obtainSourceTree(), 'src'), join(feed, 'src'), { recursive: true });
  const { git, release } = await repository(feed);
  const file = join(feed, 'src/libscotch/library_graph_diam.c');
  const sound = readFileSync(file, 'latin1');
  const faulty = sound.replace(/return\s+\(diamval\)/, 'return (diamval == GNUMMAX ? 0 : diamval)');
  expect(faulty).not.toBe(sound);
  for (const [at, tag] of TAGS.entries()) {
    writeFileSync(file, at === 1 || at === 4 ? faulty : sound, 'latin1');
    if (at === 3) renameSync(join(feed, 'src/libscotch'), join(feed, 'src/gone'));
    await release(tag);
    if (at === 3) renameSync(join(feed, 'src/gone'), join(feed, 'src/libscotch'));
  }
  for (const tag of ['v1.0', 'v1.1']) await obtain(`source:${feed}#${tag}`);
  return git;
}

/** The arguments of a night on which the feed ends at `newest`. */
function upTo(newest: string, ...more: string[]): string[] {
  const skips = TAGS.slice(TAGS.indexOf(newest) + 1).flatMap((tag) => ['--skip', tag]);
  const search = ['--only', 'diameter/bounds', '--runs', '400', '--max-vertices', '8', '--seed', '1', '--jobs', '1'];
  return ['nightly', '--from', feed, '--state', 'state.json', ...search, ...skips, ...more];
}

async function night(cwd: string, args: string[]) {
  const { exitCode, report } = await cliReport(args, cwd, { GITHUB_STEP_SUMMARY: undefined });
  const { nightly } = report as NightReport;
  const changes = [nightly.new, nightly.regressed, nightly.fixed, nightly.open].flat().filter(({ defect }) => !defect);
  return { exitCode, ...nightly, changes, told: changes.map(({ kind, release }) => `${kind} ${release}`) };
}

test('a planted fault is new once, then open, fixed and regressed; a broken release stays due', async () => {
  const cwd = scratchFolder();
  expect(await night(cwd, upTo('v1.0'))).toMatchObject({ exitCode: 0, told: [] });
  const changes = [{ kind: 'new', since: 'v1.1', lastGood: 'v1.0' }];
  expect(await night(cwd, upTo('v1.1'))).toMatchObject({ exitCode: 1, changes });
  expect(await night(cwd, upTo('v1.1'))).toMatchObject({ exitCode: 0, told: ['open v1.1'] });
  expect(await night(cwd, upTo('v1.2'))).toMatchObject({ exitCode: 0, told: ['fixed v1.2'] });
  const broken = { name: 'v1.3', status: 'not tested' };
  expect(await night(cwd, upTo('v1.4'))).toMatchObject({
    exitCode: 1,
    told: ['regressed v1.4'],
    releases: [broken, { status: 'tested' }],
  });
  expect(await night(cwd, upTo('v1.4'))).toMatchObject({
    exitCode: 2,
    told: ['open v1.4'],
    releases: [broken, { status: 'searched further' }],
  });
});

test('a night on a git feed is guided, counts the changed lines of its release, and gathers the corpus', async () => {
  const cwd = scratchFolder();
  const shard = ['--shard', '1/1', '--store', 'shards/1', '--json', 'shards/1/reports/shard.json'];
  await cli(upTo('v1.2', '--backlog', '1', ...shard), cwd, { GITHUB_STEP_SUMMARY: undefined });
  const { report, stdout } = await cliReport(
    upTo('v1.2', '--backlog', '1', '--gather', 'shards', '--summary', 'summary.md'),
    cwd,
  );
  expect(report).toMatchObject({
    nightly: { complete: true },
    coverage: [{ changed: { since: `${feed}#v1.1`, lines: 1, missed: [] } }],
  });
  expect(stdout).toMatch(/began with \d+ cases of the corpus[\s\S]*1 of 1 changed line ran/);
  expect(readFileSync(join(cwd, 'summary.md'), 'utf8')).toContain('### Coverage');
  expect(
    (await cliReport(upTo('v1.2', '--no-guided', '--summary', 'summary.md'), cwd)).report.coverage,
  ).toBeUndefined();
});

test('an old fault is traced to its release, and git bisect finds its commit past one that does not build', async () => {
  const cwd = scratchFolder();
  const { changes } = await night(cwd, upTo('v1.4', '--backlog', '1', '--skip', 'v1.2'));
  expect(changes).toMatchObject([{ kind: 'new', release: 'v1.4', since: 'v1.1', lastGood: 'v1.0' }]);

  const git = await made!;
  onTestFinished(async () => void (await git('bisect', 'reset')));
  await git('bisect', 'start', 'v1.4', 'v1.0');
  await git('bisect', 'skip', 'v1.2');
  await git('checkout', '--quiet', 'v1.3');
  const step = ['replay', changes[0]!.seed, '--git-bisect', '--target', 'source:.', '--store', join(cwd, 'replays')];
  await git('bisect', 'run', process.execPath, BIN, ...step);
  expect((await git('bisect', 'log')).stdout).toMatch(/skip: \S+ v1\.3[\s\S]*first bad commit: \S+ v1\.1/);
});

test('shards leave the state alone, and what they gather is reported once', async () => {
  const cwd = scratchFolder();
  const shard = (index: number) =>
    upTo('v1.1', '--backlog', '1', '--shard', `${index}/3`, '--store', `shards/${index}`);
  for (const index of [1, 2]) {
    const { report } = await cliReport(shard(index), cwd);
    writeFileSync(join(cwd, `shards/${index}.json`), JSON.stringify(report));
  }
  expect(existsSync(join(cwd, 'state.json'))).toBe(false);
  const gathering = upTo('v1.1', '--backlog', '1', '--gather', 'shards', '--runs', '1');
  expect(await night(cwd, gathering)).toMatchObject({ exitCode: 1, told: ['new v1.1'], complete: false });
});

test('of two nights at once, one reports the changes', async () => {
  const cwd = scratchFolder();
  const nights = await Promise.all([night(cwd, upTo('v1.2')), night(cwd, upTo('v1.2'))]);
  expect(nights.map(({ told }) => told).sort()).toEqual([[], ['new v1.1', 'fixed v1.2']]);
});

test('kill -9 loses no replay and no change, and leaves no process', async () => {
  const cwd = scratchFolder();
  const stored = () =>
    (existsSync(join(cwd, 'replays')) ? readdirSync(join(cwd, 'replays')) : []).filter((name) =>
      name.endsWith('.json'),
    );
  const moments: ((output: string) => boolean)[] = [
    (output) => output.includes('suffix _64'),
    () => stored().length > 0,
    (output) => output.includes('Replaying'),
    (output) => output.includes('Testing v1.2'),
  ];
  let mostProcesses = 0;
  let kept: string[] = [];
  for (const isReached of moments) {
    const env = { ...PLAIN_ENV, GITHUB_STEP_SUMMARY: undefined };
    const running = execa(process.execPath, [BIN, ...upTo('v1.2')], { cwd, env, all: true, reject: false });
    onTestFinished(() => void running.kill('SIGKILL'));
    let output = '';
    running.all.on('data', (chunk) => (output += chunk));
    await vi.waitUntil(() => isReached(output), WAIT);
    mostProcesses = Math.max(mostProcesses, processesIn(cwd).length);
    running.kill('SIGKILL');
    expect((await running).signal).toBe('SIGKILL');
    await vi.waitUntil(() => processesIn(cwd).length === 0, WAIT);
    expect(stored()).toEqual(expect.arrayContaining(kept));
    kept = stored();
  }
  expect(mostProcesses).toBeGreaterThan(1);
  const resumed = await night(cwd, upTo('v1.2'));
  expect(resumed).toMatchObject({ exitCode: 1, told: ['new v1.1', 'fixed v1.2'], releases: [{ name: 'v1.2' }] });
  expect(stored()).toEqual(kept);
});

function processesIn(folder: string): string[] {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readlinkSync(`/proc/${pid}/cwd`) === folder;
    } catch {
      return false;
    }
  });
}
