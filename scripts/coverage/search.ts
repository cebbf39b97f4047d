import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import { UserError } from '../../src/support/user-error.ts';
import { scotchCheck } from '../support/measure.ts';
import { countingInto, readLines } from './lines.ts';

/** Runs the real command on the counting build, and gives its report and the lines that its workers covered. */
export async function searchCounting(root: string, args: readonly string[]) {
  const temporary = () => tmp.dirSync({ prefix: 'scotch-check-coverage', unsafeCleanup: true });
  const counters = temporary();
  const counts = temporary();
  try {
    const report = await search(root, args, counters.name);
    const env = countingInto(root, counts.name);
    await execa(join(root, 'bin/gather'), readdirSync(counters.name), { cwd: counters.name, env });
    return { report, lines: await readLines(root, counts.name) };
  } finally {
    for (const folder of [counters, counts]) folder.removeCallback();
  }
}

async function search(root: string, args: readonly string[], counters: string) {
  process.env.COUNTERS_FOLDER = counters;
  try {
    return (await scotchCheck('--target', join(root, 'lib/libscotch.so'), ...args)).report;
  } catch (error) {
    throw new UserError(`The search did not run:\n${(error as Error).message}`, 'Check the options.');
  } finally {
    delete process.env.COUNTERS_FOLDER;
  }
}
