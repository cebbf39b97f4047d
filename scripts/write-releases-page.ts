import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import type { Report } from '../src/model/report.ts';
import { packagePath } from '../src/support/package-root.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { MPI_RELEASE_TARGETS, RELEASE_TARGETS } from './support/releases.ts';
import { releasesPage } from './support/releases-page.ts';

const PARALLEL = ['distributed/*', 'parmetis/*', 'fortran/distributed-*', '*/parallel-*'];

tmp.setGracefulCleanup();
// Debian's packages are the same release as the default pair.
const sequential = await reportOn(
  RELEASE_TARGETS.filter((spec) => spec !== 'debian'),
  process.argv.slice(2),
);
const parallel = await reportOn(
  MPI_RELEASE_TARGETS,
  PARALLEL.flatMap((pattern) => ['--only', pattern]),
);
writeWhole(packagePath('docs', 'releases.md'), releasesPage(sequential, parallel));

async function reportOn(specs: readonly string[], more: readonly string[]): Promise<Report> {
  const folder = tmp.dirSync({ unsafeCleanup: true }).name;
  const json = join(folder, 'report.json');
  const options = ['--runs', '1', '--seed', '1', '--store', folder, '--json', json, ...more];
  const targets = specs.flatMap((spec) => ['--target', spec]);
  const command = [packagePath('dist', 'src', 'cli', 'main.js'), ...targets, ...options];
  const { exitCode = 2 } = await execa(process.execPath, command, { stdio: 'inherit', reject: false });
  if (exitCode > 1) process.exit(exitCode);
  process.exitCode ||= exitCode;
  return JSON.parse(readFileSync(json, 'utf8')) as Report;
}
