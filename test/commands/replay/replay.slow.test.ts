import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { validColoring } from '../../../properties/coloring/valid.ts';
import { plant } from '../../../scripts/support/plant.ts';
import { replay } from '../../../src/commands/replay.ts';
import suite from '../../../src/suite.ts';
import { packagePath } from '../../../src/support/package-root.ts';
import { cli, cliReport, PLAIN_ENV, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { FAULTY, FORMAT_1, LONE_VERTEX, MENDED, put, replayText } from '../../store/replay-files.ts';

const SEARCH = ['--only', 'coloring/valid', '--seed', '1', '--runs', '60', '--max-vertices', '12', '--jobs', '1'];

const WRONG_COUNT = `
int SCOTCH_graphColor(const SCOTCH_Graph *const graph, SCOTCH_Num *const colors, SCOTCH_Num *const count, const SCOTCH_Num flags) {
  int status = REAL(graphColor)(graph, colors, count, flags);
  if (view(graph).vertices >= 4) ++*count;
  return status;
}`;

function paste(stdout: string, seed: string, cwd: string, env = {}) {
  const command = stdout.split('\n').find((line) => line.startsWith('  replay ') && line.includes(seed))!;
  return execa('bash', ['-c', command.replace(/^ +replay/, '')], { cwd, env: { ...PLAIN_ENV, ...env }, reject: false });
}

test('a seed alone regenerates its failure, and passes on the release that fixed it', async (context) => {
  optionalTool(context, 'conda client');
  const [found] = (await cliReport([...SEARCH, '--no-known', '--target', FAULTY])).report.findings;
  const { exitCode, report } = await cliReport(['replay', found!.seed, '--target', FAULTY, '--target', MENDED]);
  expect(exitCode).toBe(1);
  expect(report.findings).toMatchObject([{ seed: found!.seed, clause: 'neighbours-differ', size: found!.size }]);
  expect(report.results.map(({ status }) => status)).toEqual(['known', 'known', 'passed', 'passed']);
});

test('npm run replay fails on the last faulty release, and the fixed one passes', async (context) => {
  optionalTool(context, 'conda client');
  const npm = execa({ cwd: packagePath(), env: PLAIN_ENV, reject: false });
  const faulty = await npm`npm run replay color-same-round -- --target ${FAULTY}`;
  expect(faulty.exitCode).toBe(1);
  expect(faulty.stdout).toMatch(/^ {2}replay +npm run replay \S+ -- --target conda:7\.0\.10$/m);
  expect(await cli(['replay', 'color-same-round', '--target', MENDED])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Passes on 7.0.11/32, 7.0.11/64.'),
  });
});

test('a replay whose minimal case passes still reproduces while its original fails', async (context) => {
  optionalTool(context, 'conda client');
  const text = replayText({ seed: 'half-mended', case: LONE_VERTEX, original: JSON.parse(FORMAT_1).case });
  const file = put(scratchFolder(), 'from a colleague.json', text);
  const { exitCode, stdout, cwd, report } = await cliReport(['replay', file, '--target', FAULTY]);
  expect([exitCode, report.fixed]).toEqual([1, []]);
  expect((await paste(stdout, 'colleague', cwd)).stdout).toContain('Reproduces on');
});

test('a planted fault replays as printed, and not on the real build with its known defects', async (context) => {
  optionalTool(context, 'cc');
  optionalTool(context, 'apt');
  const cwd = scratchFolder();
  const folder = join(cwd, `it's a "$build"`);
  put(folder, 'README', '');
  const store = "my 'store'\x1b[31m\n";
  const env = { SCOTCH_CHECK_TARGET: await plant(WRONG_COUNT, folder) };
  const { exitCode, stdout, report } = await cliReport([...SEARCH, '--store', store], cwd, env);
  const { seed } = report.findings.find(({ status }) => status === 'new')!;
  expect(exitCode).toBe(1);
  expect(stdout).not.toContain('\x1b');
  expect((await paste(stdout, seed, cwd)).stdout).toMatch(/stored in[\s\S]*Reproduces on/);

  const onRealBuild = ['replay', seed, '--store', store, '--target', 'debian'];
  expect((await cli(onRealBuild, cwd)).exitCode).toBe(0);
  expect((await cli(['replay', '1', '--store', store], cwd, env)).exitCode).toBe(1);
  rmSync(join(cwd, store), { recursive: true });
  expect((await cli(onRealBuild, cwd)).stdout).not.toContain('Reproduces');
});

test('the seed of a run that stored no replay is never reported as passing', async (context) => {
  optionalTool(context, 'conda client');
  const store = scratchFolder();
  put(store, 'damaged.json', '{');
  const options = { only: [validColoring.id], targets: [MENDED], runs: 5, store };
  await expect(replay('123', options, { suite })).rejects.toThrow(/found nothing\.\n.*damaged\.json was not run/);
});
