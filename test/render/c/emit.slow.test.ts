import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NEWEST_TARGET } from '../../../scripts/support/releases.ts';
import { cConstant } from '../../../src/render/c/constants.ts';
import { failingConditions } from '../../../src/render/c/failing-outputs.ts';
import { cComment, cString } from '../../../src/render/c/text.ts';
import { obtain } from '../../../src/targets/obtain.ts';
import { afterColoring, coloring, notKnown, planted } from '../../commands/run/fixtures/planted.ts';
import { runAsPasted, runC } from '../../helpers/c-programs.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { scotchProgram } from '../../helpers/scotch-programs.ts';
import { FAULTY, MENDED } from '../../store/replay-files.ts';

test('the coloring program fails on 7.0.10, and passes on 7.0.11', async (context) => {
  const { exitCode, stdout } = await cli(['replay', 'color-same-round', '--emit', 'c']);
  expect(exitCode).toBe(0);
  expect(await runC(context, stdout, FAULTY, { width: 64 })).toEqual({
    status: 1,
    stderr: expect.stringContaining('No edge joins'),
  });
  expect(await runC(context, stdout, MENDED)).toMatchObject({ status: 0 });
});

test('a crash on three vertices is a few dozen lines of ISO C, whose command works on the suffixed pair', async (context) => {
  const { stdout } = await cli(['replay', 'order-compressed-component', '--emit', 'c']);
  expect(stdout.split('\n').length).toBeLessThan(50);
  expect(stdout).toContain('(&strategy, SCOTCH_STRATDISCONNECTED, ');
  expect(stdout).not.toContain('_GNU_SOURCE');
  expect(await runAsPasted(stdout)).toMatchObject({ status: 'SIGSEGV' });
  expect(await runC(context, stdout, FAULTY)).toMatchObject({ status: 'SIGSEGV' });
});

test('a program that compares two results passes on a sound build, however many threads the machine would give it', async (context) => {
  const { stdout } = await cli(['replay', 'reset-keeps-last-word', '--emit', 'c']);
  expect(stdout).toContain('-std=c99');
  // On 8 threads its two partitions differ every other time.
  for (let run = 0; run < 12; run++)
    expect(await runC(context, stdout, NEWEST_TARGET, { env: { SCOTCH_PTHREAD_NUMBER: '8' } })).toEqual({
      status: 0,
      stderr: '',
    });
});

test('the command works where a path has odd characters', async () => {
  const prefix = join(scratchFolder(), `it's "a" $HOME *`, '*b,c:d;e??', '-\\\né');
  cpSync(dirname(dirname((await obtain(FAULTY)).libraries[0].path)), prefix, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (file) => !/\/(bin|share|conda-meta)$|\/lib(stdc|gfortran)/.test(file),
  });
  const { stdout, stderr } = await cli(['replay', 'color-same-round', '--emit', 'c', '--target', prefix]);
  expect(stdout, stderr).toContain('-std=c99');
  expect(await runAsPasted(stdout)).toEqual({ status: 1, stderr: expect.stringContaining('No edge joins') });
});

test('a fault that needs a poisoned heap gets the guarded form, which fails with no setting', async (context) => {
  const fault = 'char *volatile unset = malloc(100); if (unset[50] == 0x55) *colorCount += 1; free(unset);';
  const target = await planted(context, afterColoring(fault));
  const { report, cwd } = await cliReport(coloring(target, '--runs', '5'));
  const { stdout } = await cli(['replay', notKnown(report)[0].seed, '--emit', 'c', '--target', target], cwd);
  expect(stdout).toContain('_GNU_SOURCE');
  expect(await runAsPasted(stdout)).toEqual({ status: 1, stderr: expect.stringContaining('DEFECT') });
  expect(await runC(context, stdout, 'default')).toMatchObject({ status: 0 });
});

test('flags and options are written by name, and what has no name as a number', () => {
  expect(cConstant(0x10005, 'strategy')).toBe('SCOTCH_STRATQUALITY | SCOTCH_STRATBALANCE | SCOTCH_STRATDISCONNECTED');
  expect(cConstant(0x4300, 'coarsening')).toBe('SCOTCH_COARSENFOLDDUP | SCOTCH_COARSENNOMERGE');
  expect(cConstant(0x42, 'strategy')).toBe('SCOTCH_STRATSPEED | 0x40');
  expect([0, 2, -1].map((option) => cConstant(option, 'option'))).toEqual(['SCOTCH_OPTIONNUMDETERMINISTIC', '2', '-1']);
});

test("a new finding's program needs no target to be written, and fails only on the faulty build", async (context) => {
  const target = await planted(context, afterColoring('if (v.vertices == 3 && *colorCount == 1) *colorCount = 2;'));
  const { report, cwd } = await cliReport(coloring(target));
  const [{ seed, clause }] = notKnown(report);
  expect(clause).toBe('every-color-used');
  const { stdout } = await cli(['replay', seed, '--emit', 'c'], cwd);
  expect(await runC(context, stdout, 'debian', { env: { LD_PRELOAD: target } })).toMatchObject({ status: 1 });
  expect(await runC(context, stdout, 'debian')).toMatchObject({ status: 0 });
});

test.for(['order-compressed-component', 'mesh-order-lone-load', 'chaco-saves-labels'])(
  'gtst accepts the graph of %s',
  async (name, context) => {
    const { stdout } = await cli(['replay', name, '--emit', 'grf']);
    expect((await execa(await scotchProgram(context, 'gtst'), { input: stdout })).stdout).toContain('Vertex');
  },
);

test('the JSON output is a replay, and a case without a graph says so', async () => {
  const { stdout, cwd } = await cli(['replay', 'stat-variance', '--emit', 'json']);
  writeFileSync(join(cwd, 'case.json'), stdout);
  expect((await cli(['replay', 'case.json'], cwd)).exitCode).toBe(1);
  expect(await cli(['replay', 'suffix-missing', '--emit', 'grf'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('has no graph'),
  });
});

test('any text stays text in a C string and a C comment', async (context) => {
  const pieces = fc.constantFrom('*/', '/*', '\\', '\n', '"', '??/', '%s', 'é', '\u00071', '#error', ' ');
  const texts = fc
    .sample(fc.array(pieces, { maxLength: 80, size: 'max' }), { seed: 1, numRuns: 60 })
    .map((parts) => parts.join(''));
  const prints = texts.map((text) => `${cComment([text, text])}\nfputs(${cString(text)}, stderr);`);
  const source = `#include <stdio.h>\nint main(void) {\n${prints.join('\n')}\nfputs(".", stderr);\n}\n`;
  expect(await runC(context, source, 'debian')).toEqual({ status: 0, stderr: `${texts.join('')}.` });
});

test('the conditions name what the clause read, and widen garbage to all that it rejects', () => {
  const values = { count: 3, cells: [0, 987_654_321, 1], first: 'a 1', second: 'a 2', unread: 7 };
  expect(failingConditions((seen) => seen.array('cells').some((cell) => cell < 0 || cell > 2), values, [])).toEqual([
    { kind: 'is', place: { output: 'cells', cell: 0 }, value: 0 },
    { kind: 'outside', place: { output: 'cells', cell: 1 }, min: 0, max: 2 },
  ]);
  expect(failingConditions((seen) => seen.text('first') !== seen.text('second'), values, [])).toEqual([
    { kind: 'unlike', output: 'second', other: 'first' },
  ]);
  expect(failingConditions((seen) => seen.text('first') !== 'a 500', values, [500])).toEqual([
    { kind: 'outside', place: { output: 'first', word: 1 }, min: 500, max: 500 },
  ]);
});
