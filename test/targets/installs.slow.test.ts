import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, type TestContext, test } from 'vitest';
import { obtain } from '../../src/targets/obtain.ts';
import { parseSpec } from '../../src/targets/spec.ts';
import { cli, cliReport, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { write } from './fixtures/sandbox.ts';

/** A prefix with these of Debian's 32-bit libraries and headers, except for the headers that come from its 64-bit set. */
async function prefixOf(context: TestContext, libraries: string[], wide: string[] = []): Promise<string> {
  optionalTool(context, 'apt');
  optionalTool(context, 'cc');
  const builds = (await obtain('debian')).libraries;
  const prefix = scratchFolder();
  for (const name of libraries) write(join(prefix, 'lib', name), readFileSync(join(dirname(builds[0].path), name)));
  for (const name of ['scotch.h', 'scotchf.h'])
    write(join(prefix, 'include', name), readFileSync(join(dirname(builds[wide.includes(name) ? 1 : 0].header), name)));
  return prefix;
}

const SHARED = ['libscotch.so', 'libscotcherr.so'];

test('a prefix with static libraries alone is checked, with its layers and its headers', async (context) => {
  const prefix = await prefixOf(context, ['libscotch.a', 'libscotcherr.a', 'libesmumps.a', 'libscotchmetisv5.a']);
  const ids = ['abi/header', 'esmumps/tree', 'fortran/graph-file', 'metis/ordering', 'partition/complete'];
  const only = ids.flatMap((id) => ['--only', id]);
  const { exitCode, report } = await cliReport(['--target', prefix, ...only, '--runs', '10', '--seed', '1']);
  expect(exitCode).toBe(0);
  expect(report.results.filter(({ executed }) => executed > 0).map(({ property }) => property)).toEqual(
    expect.arrayContaining(ids),
  );
  expect(report.targets).toMatchObject([{ width: 32 }]);
});

test.skipIf(process.arch !== 'x64')('an archive that cannot be linked is explained', async (context) => {
  const prefix = await prefixOf(context, ['libscotch.a']);
  write(join(prefix, 'fixed.c'), 'int cell; int *address(void) { return &cell; }');
  await execa('cc', ['-c', '-fno-pic', 'fixed.c'], { cwd: prefix });
  await execa('ar', ['rs', 'lib/libscotch.a', 'fixed.o'], { cwd: prefix });
  const { exitCode, stderr } = await cli(['--target', prefix]);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/fixed place[\s\S]*POSITION_INDEPENDENT_CODE/)]);
});

test('a library that calls libm without naming it is a finding', async (context) => {
  const prefix = await prefixOf(context, ['libscotch.a']);
  const linkedWith = async (...libraries: string[]) => {
    const library = join(scratchFolder(), 'libscotch.so');
    const whole = ['-Wl,--whole-archive', join(prefix, 'lib/libscotch.a'), '-Wl,--no-whole-archive'];
    await execa('cc', ['-shared', '-o', library, ...whole, ...libraries]);
    const { report } = await cliReport(['--target', library, '--only', 'abi/dependencies']);
    return report.findings.map(({ observed }) => observed).join();
  };
  expect(await linkedWith()).toContain('libm.so');
  expect(await linkedWith('-lm')).not.toContain('libm.so');
});

test.for(['scotch.h', 'scotchf.h'])(
  'doctor and run refuse a 64-bit %s beside a 32-bit library',
  async (name, context) => {
    const target = await prefixOf(context, SHARED, [name]);
    expect(await cli(['doctor', '--target', target])).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining(`${name} belongs to another build`),
    });
    const { report } = await cliReport(['--target', target, '--only', 'abi/header', '--only', 'fortran/header']);
    const fresh = report.findings.filter(({ status }) => status === 'new').flatMap((one) => [one, ...one.related]);
    expect(fresh.map(({ clause }) => clause)).toContain('same-width');
  },
);

test('doctor accepts the headers that belong to the library', async (context) => {
  expect(await cli(['doctor', '--target', await prefixOf(context, SHARED)])).toMatchObject({ exitCode: 0 });
});

test('options for CMake are read as words, and nothing else passes for one', () => {
  expect(parseSpec('cmake[ -DINTSIZE=64  -DCMAKE_C_FLAGS:STRING=-O1\\ -g]:default')).toEqual({
    kind: 'cmake',
    source: { kind: 'default' },
    options: ['-DINTSIZE=64', '-DCMAKE_C_FLAGS:STRING=-O1 -g'],
  });
  expect(() => parseSpec('cmake[-P script]:default')).toThrow('"-P" is no CMake option');
  expect(() => parseSpec('cmake:debian')).toThrow('no source for CMake');
  expect(() => parseSpec('mended:cmake:default')).toThrow('cannot be mended');
});
