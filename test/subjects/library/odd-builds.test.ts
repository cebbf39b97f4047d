import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, type TestContext, test } from 'vitest';
import { obtain } from '../../../src/targets/obtain.ts';
import { coloring, notKnown } from '../../commands/run/fixtures/planted.ts';
import { cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

test('a fault in one width of a suffixed pair is attributed to that width alone', async (context) => {
  optionalTool(context, 'apt');
  optionalTool(context, 'cc');
  const [narrow, wide] = (await obtain('default')).libraries;
  const source = `
    #define _GNU_SOURCE
    #include <dlfcn.h>
    int SCOTCH_graphColor_64(void *graph, long *colors, long *count, long flags) {
      int status = ((__typeof__(&SCOTCH_graphColor_64))dlsym(RTLD_NEXT, __func__))(graph, colors, count, flags);
      if (*count > 1) colors[-1] = 0;
      return status;
    }`;
  const folder = await compile(context, source, [
    '-Wl,--no-as-needed',
    wide!.path,
    `-Wl,-rpath,${dirname(wide!.path)}`,
  ]);
  copyFileSync(narrow!.path, join(folder, 'libscotch-sound.so'));
  const { exitCode, report } = await cliReport(coloring(folder));
  expect(report.targets.map(({ suffix }) => suffix).sort()).toEqual(['_32', '_64']);
  expect(notKnown(report)).toMatchObject([{ clause: 'within-bounds', targets: [expect.stringMatching(/\/64$/)] }]);
  expect(exitCode).toBe(1);
});

test('a run that could check nothing says why, and is not a pass', async (context) => {
  const source = `
    int SCOTCH_graphInit(void *graph) { return 0; }
    int SCOTCH_numSizeof(void) { return 4; }
    void SCOTCH_version(int *major, int *minor, int *patch) { *major = 7; }`;
  const { exitCode, report } = await cliReport(coloring(await compile(context, source)));
  expect(report.results).toMatchObject([{ status: 'skipped', reason: expect.stringContaining('does not export') }]);
  expect(exitCode).toBe(2);
});

/** A folder with one library in it. */
async function compile(context: TestContext, source: string, links: string[] = []): Promise<string> {
  const folder = scratchFolder();
  const options = ['-shared', '-fPIC', '-o', join(folder, 'libscotch.so'), '-xc', '-', '-xnone', ...links];
  await execa(optionalTool(context, 'cc'), options, { input: source });
  return folder;
}
