// Runs each binding, and writes the table of docs/bindings.md. Arguments are passed on to the runs.
import { readFileSync } from 'node:fs';
import type { Report } from '../src/model/report.ts';
import { packagePath } from '../src/support/package-root.ts';
import { writeWhole } from '../src/support/write-file.ts';
import { BINDINGS, withTables } from './support/bindings-tables.ts';
import { runForPage } from './support/page-run.ts';

const reports: Report[] = [];
for (const spec of BINDINGS) reports.push(await runForPage(['--target', spec, ...process.argv.slice(2)]));
const page = packagePath('docs', 'bindings.md');
writeWhole(page, withTables(readFileSync(page, 'utf8'), reports));
