// Runs each binding, and writes the table of docs/bindings.md. Arguments are passed on to the runs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import type { Report } from '../src/model/report.ts';
import { packagePath } from '../src/support/package-root.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { BINDINGS, withTables } from './support/bindings-tables.ts';

tmp.setGracefulCleanup();
const folder = tmp.dirSync({ unsafeCleanup: true }).name;
const reports: Report[] = [];
for (const [at, spec] of BINDINGS.entries()) {
  const json = join(folder, `${at}.json`);
  const options = ['--seed', '1', '--store', join(folder, String(at)), '--json', json, ...process.argv.slice(2)];
  const command = [packagePath('dist', 'src', 'cli', 'main.js'), '--target', spec, ...options];
  const { exitCode = 2 } = await execa(process.execPath, command, { stdio: 'inherit', reject: false });
  if (exitCode > 1) process.exit(exitCode);
  process.exitCode ||= exitCode;
  reports.push(JSON.parse(readFileSync(json, 'utf8')) as Report);
}
const page = packagePath('docs', 'bindings.md');
writeWhole(page, withTables(readFileSync(page, 'utf8'), reports));
