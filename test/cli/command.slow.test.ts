import { expect, test } from 'vitest';
import type { Report } from '../../src/model/report.ts';
import { BIN, cli } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { FAULTY, MENDED } from '../store/replay-files.ts';

const ONLY = ['--only', 'coloring/valid'];

test.for([
  [[...ONLY, '--runs', '\x1b[2J'], /--runs.*whole number/],
  [['--only', 'nothing/*'], /matches no property\.\n.*list/],
  [[...ONLY, '--target', 'debain'], /Unknown target[\s\S]*Did you mean debian/],
  [[...ONLY, '--store', `${BIN}/store`], /is not a folder\.\nGive --store/],
  [[...ONLY, '--json', '.'], /is a folder\.\nGive --json/],
  [['lst'], /not a command.*list/],
  [['replay', 'col-aaaaaabb0000001b4'], /cannot regenerate.*mistyped/],
] as const)('%j is refused with the cause and the fix', async ([args, message]) => {
  const { exitCode, stdout, stderr } = await cli([...args]);
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(stderr).not.toContain('\x1b');
});

test('--help shows the commands, the options of run and the exit statuses', async () => {
  const { exitCode, stdout } = await cli(['--help']);
  expect(exitCode).toBe(0);
  for (const word of ['replay', 'doctor', 'install', '--no-known', 'Exit status']) expect(stdout).toContain(word);
});

test('list shows the clauses and known defects of the chosen properties only', async () => {
  const { exitCode, stdout } = await cli(['list', ...ONLY]);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/neighbours-differ +implied[\s\S]*color-same-round +fixed in 7\.0\.11/);
  expect(stdout).not.toContain('ordering/bijective');
});

test('install and doctor say what really loads, and doctor fails on what does not', async (context) => {
  optionalTool(context, 'conda client');
  const loaded = /Scotch 7\.0\.11, 64-bit, no suffix, loaded from \//;
  expect(await cli(['install', MENDED])).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(loaded) });
  const { exitCode, stdout } = await cli(['doctor', '--target', MENDED, '--target', 'debain']);
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(loaded);
  expect(stdout).toContain('fix: Did you mean debian?');
});

test('--json - gives every promised field, alone on standard output, with plain text beside it', async (context) => {
  optionalTool(context, 'conda client');
  const { exitCode, stdout, stderr } = await cli([
    ...ONLY,
    '--seed',
    '42',
    '--runs',
    '9',
    '--target',
    FAULTY,
    '--json',
    '-',
  ]);
  const report = JSON.parse(stdout) as Report;
  const number = expect.any(Number);
  const text = expect.any(String);
  const property = 'coloring/valid';
  const target = '7.0.10/32';
  expect(exitCode).toBe(0);
  expect(report).toMatchObject({ format: 1, seed: 42, seconds: number });
  expect(report.targets[0]).toMatchObject({ id: target, version: '7.0.10', width: 32, suffix: '', path: text });
  expect(report.results[0]).toMatchObject({
    property,
    target,
    status: 'known',
    cases: 9,
    excluded: number,
    seconds: number,
  });
  expect(report.findings.find(({ defect }) => defect?.name === 'color-same-round')).toMatchObject({
    seed: text,
    status: 'known',
    property,
    clause: 'neighbours-differ',
    basis: 'implied',
    routine: 'SCOTCH_graphColor',
    symptom: 'wrong',
    targets: [target, '7.0.10/64'],
    size: { vertices: 2, edges: 1 },
    executions: number,
    case: { inputs: { graph: { neighbours: [[1], [0]] } } },
  });
  expect(stderr).toContain('(0)───(1)');
  expect(stderr).not.toMatch(/[^\P{Cc}\n]/u);
});
