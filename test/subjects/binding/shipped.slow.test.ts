import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import { afterAll, expect, test, vi } from 'vitest';
import { loadKnownDefects } from '../../../src/store/known-defects.ts';
import suite from '../../../src/suite.ts';
import { packagePath } from '../../../src/support/package-root.ts';
import { launchesOf } from '../../../src/targets/bindings/launches.ts';
import { obtainDebian } from '../../../src/targets/packages/debian.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

const PATIENT = { timeout: 600_000 };
const defectsOf = (binding: string, ids?: string[]) =>
  loadKnownDefects(suite).flatMap(({ record, data }) =>
    record.binding === binding && (ids?.includes(data.property) ?? true) ? [record.name] : [],
  );
const reproduction = (file: string) => packagePath('native', 'reproductions', file);
const emitted = (binding: string, defect: string) =>
  cli(['replay', defect, '--target', `binding:${binding}`, '--emit', 'binding']);

// Three builds of the adapter then compile its dependencies once. Cargo before 1.91 ignores this.
const builds = tmp.dirSync({ prefix: 'scotch-check-test', unsafeCleanup: true });
vi.stubEnv('CARGO_BUILD_BUILD_DIR', builds.name);
// To optimise takes longer than the few cases that run.
vi.stubEnv('CARGO_PROFILE_RELEASE_OPT_LEVEL', '0');
afterAll(() => {
  vi.unstubAllEnvs();
  builds.removeCallback();
});

const PROPERTIES = {
  pyscotch: [
    'partition/complete',
    'graph/accessors',
    'strategy/mapping',
    'context/options',
    'mesh/nodal-graph',
    'abi/signatures',
  ],
  scotchpy: [
    'coloring/valid',
    'diameter/bounds',
    'mapping/domains',
    'files/geometry',
    'graph/statistics',
    'abi/signatures',
  ],
  'scotch-rs': ['partition/complete', 'graph/accessors', 'graph/base'],
  pymetis: ['partition/complete', 'ordering/bijective', 'metis/partition', 'metis/ordering', 'metis/mesh-partition'],
};

test.for(Object.entries(PROPERTIES))(
  '%s shows its known defects and no other',
  PATIENT,
  async ([binding, ids], context) => {
    optionalTool(context, binding === 'scotch-rs' ? 'cargo' : 'python3');
    const only = ids.flatMap((id) => ['--only', id]);
    const { exitCode, stdout, report } = await cliReport([
      '--target',
      `binding:${binding}`,
      '--seed',
      '1',
      '--runs',
      '60',
      ...only,
    ]);
    expect(exitCode, stdout).toBe(0);
    const skipped = report.results.filter(({ status }) => status === 'skipped').map(({ property }) => property);
    expect(skipped).toEqual([]);
    // METIS can have none of Scotch's defects.
    const shown = report.findings.filter(({ defect }) => defect?.binding || binding === 'pymetis');
    expect(defectsOf(binding)).toEqual(expect.arrayContaining(shown.map(({ defect }) => defect?.name)));
    expect(shown.map(({ defect }) => defect?.name)).toEqual(expect.arrayContaining(defectsOf(binding, ids)));
    expect(report.targets.map((target) => target.binding?.hasLibrary)).not.toContain(binding === 'pymetis');
  },
);

test('an emitted Python program runs without the harness', PATIENT, async (context) => {
  optionalTool(context, 'python3');
  const python = (await launchesOf('scotchpy', {}))[0]!.command[0];
  const run = async (defect: string) =>
    execa(python, { input: (await emitted('scotchpy', defect)).stdout, reject: false });
  expect((await run('scotchpy-build-refuses-gaps')).stderr).toContain('Baseval must be given');
  expect(await run('scotchpy-tab-load-discards')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('AssertionError'),
  });
});

test("the crate's defects show without the harness, and a mended working copy loses one", PATIENT, async (context) => {
  optionalTool(context, 'cargo');
  optionalTool(context, 'apt');
  const [{ path, header } = expect.unreachable()] = await obtainDebian({});
  const cwd = scratchFolder();
  cpSync(packagePath('native', 'adapters', 'scotch-rs'), cwd, { recursive: true });
  mkdirSync(join(cwd, 'examples'));
  for (const name of defectsOf('scotch-rs')) cpSync(reproduction(`${name}.rs`), join(cwd, 'examples', `${name}.rs`));
  writeFileSync(join(cwd, 'examples', 'emitted.rs'), (await emitted('scotch-rs', 'scotch-rs-data-edge-loads')).stdout);
  const env = { CPATH: dirname(header!), LIBRARY_PATH: dirname(path), LD_LIBRARY_PATH: dirname(path) };
  const cargo = execa({ cwd, env, reject: false });
  // An earlier build may have read the header of the other width.
  await cargo`cargo clean --quiet --release --package scotch-sys`;
  for (const name of defectsOf('scotch-rs'))
    expect((await cargo`cargo run --quiet --release --example ${name}`).stderr, name).toContain(
      '`left == right` failed',
    );
  expect((await cargo`cargo run --quiet --release --example emitted`).stderr).toContain(
    'panicked at examples/emitted.rs',
  );
  const lint = await cargo`cargo clippy --quiet --release -- --deny warnings`;
  expect(lint.exitCode, lint.stderr).toBe(0);

  const { packages } = JSON.parse((await cargo`cargo metadata --format-version 1`).stdout);
  const copy = scratchFolder();
  cpSync(dirname(packages.find(({ name }: { name: string }) => name === 'scotch').manifest_path), copy, {
    recursive: true,
  });
  const source = join(copy, 'src', 'graph.rs');
  writeFileSync(source, readFileSync(source, 'utf8').replace('edlotab_raw, vertnbr_raw', 'edlotab_raw, edgenbr_raw'));
  const { stdout } = await cli([
    '--target',
    `binding:scotch-rs@${copy}`,
    '--only',
    'graph/accessors',
    '--seed',
    '1',
    '--runs',
    '20',
  ]);
  expect(stdout).toMatch(/FIXED.*scotch-rs-data-edge-loads/);
});
