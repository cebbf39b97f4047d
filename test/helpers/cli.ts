import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import { onTestFinished } from 'vitest';
import type { Report } from '../../src/model/report.ts';
import { packagePath } from '../../src/support/package-root.ts';

export const BIN = packagePath('dist', 'src', 'cli', 'main.js');

/** What a user's shell would not have, though `npm test` does. */
export const PLAIN_ENV = { npm_command: undefined, SCOTCH_CHECK_TARGET: undefined, FORCE_COLOR: undefined };

/** An empty folder that goes when the test ends. */
export function scratchFolder(): string {
  const { name, removeCallback } = tmp.dirSync({ prefix: 'scotch-check-test', unsafeCleanup: true });
  onTestFinished(removeCallback);
  return name;
}

/** Runs the real command in `cwd`, whose `replays/` is then the store. */
export async function cli(args: string[], cwd = scratchFolder(), env: Record<string, string | undefined> = {}) {
  const { exitCode, stdout, stderr } = await execa(process.execPath, [BIN, ...args], {
    cwd,
    env: { ...PLAIN_ENV, ...env },
    reject: false,
  });
  return { exitCode, stdout, stderr, cwd };
}

/** As `cli`, and reads the JSON report. */
export async function cliReport(args: string[], cwd = scratchFolder(), env: Record<string, string | undefined> = {}) {
  const file = join(scratchFolder(), 'report.json');
  const result = await cli([...args, '--json', file], cwd, env);
  if (!existsSync(file)) throw new Error(`No report was written.\n${result.stderr}`);
  return { ...result, report: JSON.parse(readFileSync(file, 'utf8')) as Report };
}
