import { expect, test } from 'vitest';
import { obtainParallel } from '../../../src/targets/mpi/obtain.ts';
import { CRASH, faultySource } from '../../commands/run/fixtures/faulty-source.ts';
import { notKnown } from '../../commands/run/fixtures/planted.ts';
import { cliReport } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

/** Only the second rank gets past the first of them. */
const NESTED = [
  'grafptr->proclocnum == 1',
  'grafptr->vertlocnbr == 11',
  'grafptr->vertglbnbr % 5 == 3',
  'grafptr->degrglbmax == 6',
  'grafptr->veloloctax != NULL',
  'grafptr->veloloctax[grafptr->baseval + 1] == 11',
].map((condition) => `if (${condition})`);
const WRONG_SIZE = [
  'if (vertglbnbr != NULL && ((const Dgraph *) CONTEXTOBJECT (libgrafptr))->vertglbnbr % 4 == 1) {',
  'SCOTCH_dgraphSize (libgrafptr, NULL, vertlocnbr, edgeglbnbr, edgelocnbr);',
  '*vertglbnbr = 0;',
  'return;',
  '}',
];

/** One source for all these tests, since each would take four builds. */
async function search(context, ...more: string[]) {
  optionalTool(context, 'mpicc');
  const source = await faultySource(context, [
    { file: 'dgraph_halo.c', function: 'dgraphHaloSync', code: [...NESTED, CRASH].join('\n') },
    { file: 'library_dgraph.c', function: 'SCOTCH_dgraphSize', code: WRONG_SIZE.join('\n') },
    {
      file: 'library_dgraph_io_save.c',
      function: 'SCOTCH_dgraphSave',
      code: '#ifndef __OPTIMIZE__\nfor (;;) ;\n#endif',
    },
  ]);
  return ['--target', `mpi:${source}`, '--ranks', '2', '--max-vertices', '40', '--seed', '1', ...more];
}

test('a guided search gets through nested conditions on one rank, where a blind one does not', async (context) => {
  const halo = await search(context, '--only', 'distributed/halo', '--runs', '3000', '--fail-fast');
  expect(notKnown((await cliReport(halo)).report)).toEqual([]);
  const { exitCode, report } = await cliReport([...halo, '--guided']);
  expect(exitCode).toBe(1);
  expect(notKnown(report)).toMatchObject([{ symptom: 'crash', site: { function: 'dgraphHaloSync' } }]);
});

test("PT-Scotch's changed lines are counted in each width, and a wrong answer has a hint", async (context) => {
  const { report, stdout } = await cliReport(
    await search(context, '--guided', '--only', 'distributed/build', '--runs', '60'),
  );
  expect(report.coverage.map(({ target }) => target)).toEqual(['mpi-7.0.3/32', 'mpi-7.0.3/64']);
  for (const { changed } of report.coverage) {
    expect(new Set(changed.missed.map((one) => one.function))).toEqual(new Set(['dgraphHaloSync']));
    expect(changed.lines).toBeGreaterThan(changed.missed.length);
  }
  expect(stdout).toMatch(/not run: libscotch\/dgraph_halo\.c:[\d-]+ \(dgraphHaloSync\)/);
  expect(notKnown(report)[0].suspectFunctions[0]).toMatchObject({ function: 'SCOTCH_dgraphSize' });
});

test('a hang that only the instrumented ranks have gets a warning, since it may be a rare deadlock', async (context) => {
  const { exitCode, report } = await cliReport(
    await search(context, '--guided', '--only', 'distributed/graph-file', '--runs', '10', '--timeout', '1s'),
  );
  expect(exitCode).toBe(0);
  expect(report.warnings).toContainEqual(
    expect.stringMatching(/distributed\/graph-file failed on the instrumented build/),
  );
});

test("with the user's own launcher, it says why it does not steer", async (context) => {
  const halo = await search(context, '--guided', '--only', 'distributed/halo', '--runs', '2');
  const { env, launcher } = (await obtainParallel('debian', {})).builds[0];
  const { exitCode, report } = await cliReport(halo, undefined, { ...env, SCOTCH_CHECK_MPIRUN: launcher[0] });
  expect([exitCode, report.coverage]).toEqual([0, undefined]);
  expect(report.warnings).toContainEqual(expect.stringMatching(/^--guided cannot steer .*other machines/));
});
