import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import type { Report } from '../src/model/report.ts';
import { packagePath } from '../src/support/package-root.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { RELEASE_TARGETS } from './support/releases.ts';
import { releasesPage } from './support/releases-page.ts';

tmp.setGracefulCleanup();
const folder = tmp.dirSync({ unsafeCleanup: true }).name;
const json = join(folder, 'report.json');
// Debian's packages are the same release as the default pair.
const targets = RELEASE_TARGETS.filter((spec) => spec !== 'debian').flatMap((spec) => ['--target', spec]);
const options = ['--runs', '1', '--seed', '1', '--store', folder, '--json', json, ...process.argv.slice(2)];
const command = [packagePath('dist', 'src', 'cli', 'main.js'), ...targets, ...options];
const { exitCode = 2 } = await execa(process.execPath, command, { stdio: 'inherit', reject: false });
if (exitCode <= 1) {
  writeWhole(packagePath('docs', 'releases.md'), releasesPage(JSON.parse(readFileSync(json, 'utf8')) as Report));
}
process.exitCode = exitCode;
