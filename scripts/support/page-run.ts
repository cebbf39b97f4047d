import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Report } from '../../src/model/report.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { inScratch } from './scratch.ts';

/** The report for a generated page. The run prints as usual, and its exit status becomes the script's. */
export function runForPage(args: readonly string[]): Promise<Report> {
  return inScratch(async (folder) => {
    const json = join(folder, 'report.json');
    const command = [packagePath('dist', 'src', 'cli', 'main.js'), '--seed', '1', '--store', folder, '--json', json];
    const { exitCode = 2 } = await execa(process.execPath, [...command, ...args], { stdio: 'inherit', reject: false });
    if (exitCode > 1) throw new Error(`The run ended with status ${exitCode}, so the page is left as it is.`);
    process.exitCode ||= exitCode;
    return JSON.parse(readFileSync(json, 'utf8')) as Report;
  });
}
