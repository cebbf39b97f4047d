import { readdirSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { copyPyscotch, plantInCopy } from '../../../scripts/support/pyscotch-copy.ts';
import { launchesOf } from '../../../src/targets/bindings/launches.ts';
import { cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

const PATIENT = { timeout: 600_000 };

async function copyWith(context, widths) {
  optionalTool(context, 'python3');
  const copy = scratchFolder();
  await copyPyscotch(copy, widths);
  const check = (ids, ...more) =>
    cliReport([
      '--target',
      `binding:pyscotch@${copy}`,
      ...ids.flatMap((id) => ['--only', id]),
      '--seed',
      '1',
      '--runs',
      '60',
      ...more,
    ]);
  return { copy, check };
}

test('a fresh clone is given libraries, and nothing is installed for it or written to it', PATIENT, async (context) => {
  const { copy, check } = await copyWith(context, []);
  const files = () => readdirSync(copy, { recursive: true }).sort();
  const before = files();
  const { exitCode, stderr, report } = await check(['coloring/valid']);
  expect(exitCode, stderr).toBe(0);
  expect(report.targets.map(({ width }) => width)).toContain(32);
  expect(stderr).not.toContain('Installing');
  expect(files()).toEqual(before);
});

test.for([
  ['converter_drops_weights', ['graph/accessors', 'graph/statistics'], ['graphBuild: from_edges', 'edge loads']],
  ['freed_buffer', ['graph/accessors'], ['vertex loads']],
] as const)(
  'the fault %s is one finding, whose test fails until it is mended',
  PATIENT,
  async ([fault, ids, traits], context) => {
    const { copy, check } = await copyWith(context, [64]);
    plantInCopy(copy, fault);
    const { report, stderr } = await check(ids, '--runs', '200');
    const fresh = report.findings.filter(({ status }) => status !== 'known');
    expect(fresh).toMatchObject([{ blame: 'binding', traits }]);
    expect(stderr).not.toContain('Installing');

    const python = (await launchesOf('pyscotch', {}))[0]!.command[0];
    const run = (cwd) => execa(python, ['-B', '-'], { input: fresh[0].reproducer.source, cwd, reject: false });
    expect((await run(copy)).stderr).toContain('AssertionError');
    expect(await run(scratchFolder())).toMatchObject({ exitCode: 0 });
  },
);

test(
  "the author's own libraries are used, in the widths that exist, and a wrong signature shows",
  PATIENT,
  async (context) => {
    const { copy, check } = await copyWith(context, [64]);
    plantInCopy(copy, 'wrong_signature');
    const { report } = await check(['abi/signatures']);
    // A Scotch that is installed on the machine would be found too.
    expect(report.targets.filter(({ path }) => path.includes('pyscotch')).map(({ width }) => width)).toEqual([64]);
    expect(report.findings).toMatchObject([{ routine: 'SCOTCH_graphCoarsen', blame: 'binding', symptom: 'abi' }]);
  },
);

test(
  'mpi:binding: runs the parallel classes on real ranks, and compares them with direct calls',
  PATIENT,
  async (context) => {
    optionalTool(context, 'conda client');
    const { copy } = await copyWith(context, []);
    plantInCopy(copy, 'parallel_parts_mirrored');
    const only = ['--only', 'distributed/build', '--only', 'distributed/partition'];
    const { report } = await cliReport([
      '--target',
      `mpi:binding:pyscotch@${copy}`,
      ...only,
      '--seed',
      '1',
      '--runs',
      '8',
      '--ranks',
      '2',
      '--max-vertices',
      '3',
    ]);
    expect(report.results.map(({ status, ranks }) => [status, ranks])).toEqual([
      ['passed', [2]],
      ['failed', [2]],
    ]);
    const fresh = report.findings.filter(({ status }) => status !== 'known');
    expect(fresh).toMatchObject([{ routine: 'SCOTCH_dgraphPart', clause: 'same-as-library', blame: 'binding' }]);
    expect(fresh[0].reproducer.source).toMatch(/if MPI.COMM_WORLD.rank == 1:[\s\S]*\.part\(/);
  },
);
