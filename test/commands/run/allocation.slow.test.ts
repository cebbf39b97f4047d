import { expect, test } from 'vitest';
import { runAsPasted } from '../../helpers/c-programs.ts';
import { cli, cliReport } from '../../helpers/cli.ts';
import { faultySource } from './fixtures/faulty-source.ts';

const UNCHECKED = {
  file: 'bgraph_bipart_gg.c',
  function: 'bgraphBipartGg',
  code: '{ volatile int * cell = memAlloc (sizeof (int)); *cell = 0; memFree ((void *) cell); }',
};

const FREED_TWICE = {
  file: 'kgraph_map_rb.c',
  function: 'kgraphMapRb',
  code: `{ void * volatile one = memAlloc (2000); void * volatile two = memAlloc (8);
    if (one && !two) { errorPrint ("kgraphMapRb: out of memory"); memFree (one); } memFree (two); memFree (one); }`,
};

test('faults on error paths are new among the known ones, and are shrunk, replayed and emitted', async (context) => {
  const target = ['--target', await faultySource(context, [UNCHECKED, FREED_TWICE])];
  const { exitCode, report, cwd } = await cliReport([...target, '--only', 'allocation/partition', '--seed', '1']);
  const found = report.findings.filter(({ status }) => status !== 'known');
  expect(found.map(({ site }) => site?.function).sort()).toEqual(['bgraphBipartGg', 'kgraphMapRb']);
  // The faults shift the numbers of later allocations, and so those in the records of known defects.
  expect(report.fixed).toEqual([]);
  expect(exitCode).toBe(1);
  for (const { seed, ...finding } of found) {
    expect(finding).toMatchObject({ status: 'new', symptom: 'crash', exposure: 'unusual', basis: 'implied' });
    expect(finding.size.vertices).toBeLessThanOrEqual(2);
    const { stdout } = await cli(['replay', seed, ...target, '--emit', 'c'], cwd);
    expect(['SIGSEGV', 'SIGABRT', 134, 139]).toContain((await runAsPasted(stdout)).status);
    expect((await runAsPasted(withoutFailure(stdout))).status).toBe(0);
  }
  // Without its file, the seed draws the case again.
  expect((await cli(['replay', found[0].seed, ...target])).exitCode).toBe(1);
});

test.for(['debian', 'sanitize:default'])('allocations fail on %s too', async (target) => {
  const { exitCode, report } = await cliReport(['--target', target, '--only', 'allocation/graph-load', '--seed', '1']);
  expect(report.results).toMatchObject([{ excused: 1 }, { excused: 1 }]);
  expect(report.findings.map(({ defect }) => defect?.name)).toContain('alloc-load-frees-twice');
  expect(exitCode).toBe(0);
});

test("an emitted program takes its memory from the sanitizer's allocator", async () => {
  const { stdout } = await cli(['replay', 'alloc-load-frees-twice', '--target', 'sanitize:default', '--emit', 'c']);
  expect((await runAsPasted(stdout)).stderr).toContain('attempting double-free');
  expect((await runAsPasted(withoutFailure(stdout))).status).toBe(0);
});

test('a defect passes by its sweep on a mended build that makes fewer allocations than its record counts', async () => {
  const { exitCode, report } = await cliReport(['replay', 'alloc-arch-hides-error', '--target', 'mended:default']);
  expect(report.replayed).toMatchObject([{ outcome: 'passes' }]);
  expect(exitCode).toBe(0);
});

function withoutFailure(source: string): string {
  return source.replace(/allocationsLeft = \d+/, 'allocationsLeft = 0');
}
