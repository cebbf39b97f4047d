import type { Report } from '../src/model/report.ts';
import { packagePath } from '../src/support/package-root.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { runForPage } from './support/page-run.ts';
import { MPI_RELEASE_TARGETS, RELEASE_TARGETS } from './support/releases.ts';
import { releasesPage } from './support/releases-page.ts';

const PARALLEL = ['distributed/*', 'parmetis/*', 'fortran/distributed-*', '*/parallel-*'];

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

function reportOn(specs: readonly string[], more: readonly string[]): Promise<Report> {
  return runForPage([...specs.flatMap((spec) => ['--target', spec]), '--runs', '1', ...more]);
}
