import { accessSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../../src/targets/cache/entry.ts';
import { entryName } from '../../src/targets/cache/location.ts';
import { runTool, tryTool } from '../../src/targets/common/run-tool.ts';
import type { ObtainOptions } from '../../src/targets/common/supply.ts';
import { secondsIn } from '../support/measure.ts';
import { inScratch } from '../support/scratch.ts';
import { CHECK_GCC } from '../support/whole-build.ts';

/** The tests of `make check` that pass unmutated, cheapest first. */
export interface OwnTests {
  readonly root: string;
  /** What a whole run leaves in its temporary folder. One test reads what an unrelated one wrote. */
  readonly leftovers: string;
  readonly passing: readonly { readonly name: string; readonly seconds: number }[];
  readonly failing: readonly string[];
}

/** As `make check` calls itself. */
const MAKE = ['make', 'CC=gcc', 'CCD=gcc', 'SCOTCHLIBS=-lscotch -lscotcherr'] as const;
/** Limits each process's processor time and memory, and the wall time for a deadlock. Prints the time used. */
const LIMITED = `ulimit -c 0; ulimit -v 4000000; ulimit -t "$1"; wall=$(($1 * 30)); shift
timeout -s KILL "$wall" "$@" >/dev/null 2>&1 && times`;

export async function obtainOwnTests(root: string, options: ObtainOptions): Promise<OwnTests> {
  const folder = await cached(entryName('unmutated-tests', root), options, async (workspace) => {
    workspace.onProgress("Timing Scotch's own tests");
    const where = { cwd: join(root, 'src/check'), env: { MAKEFLAGS: '' } };
    const list = ['make', '--silent', '--eval', 'list: ; @echo $(CHECKSCOTCH)', 'list'] as const;
    const names = (await runTool(workspace, list, { ...where, fix: CHECK_GCC })).trim().split(/\s+/);
    // Compiled first, so that the compiler is not timed. Some tests have no program of their own.
    await tryTool(workspace, [...MAKE, '--keep-going', ...names.map((name) => name.replace('check', 'test'))], where);
    const leftovers = join(workspace.output, 'leftovers');
    mkdirSync(leftovers);
    const passing = [];
    const failing = [];
    for (const name of names) {
      const seconds = await secondsToPass(root, root, leftovers, [name], 300);
      if (seconds === undefined) failing.push(name);
      else passing.push({ name, seconds });
    }
    passing.sort((left, right) => left.seconds - right.seconds);
    const file = join(workspace.output, 'tests.json');
    writeFileSync(file, JSON.stringify({ root, leftovers, passing, failing } satisfies OwnTests));
    return [file];
  });
  return JSON.parse(readFileSync(join(folder, 'tests.json'), 'utf8'));
}

/** The first test that fails on a build, or that takes ten times as long as it should. */
export function firstFailingTest({ root, leftovers, passing }: OwnTests, build: string): Promise<string | undefined> {
  // Without it, every test would fail.
  accessSync(join(build, 'lib/libscotch.so'));
  return inScratch(async (scratch) => {
    cpSync(leftovers, scratch, { recursive: true });
    const done: string[] = [];
    for (const { name, seconds } of passing) {
      const limit = Math.ceil(2 + 10 * seconds);
      if ((await secondsToPass(root, build, scratch, [...done, name], limit)) === undefined) return name;
      done.push(`--old-file=${name}`);
    }
    return undefined;
  });
}

async function secondsToPass(root: string, build: string, scratch: string, goals: readonly string[], limit: number) {
  const command = ['sh', '-c', LIMITED, 'sh', `${limit}`, ...MAKE, `TMPDIR=${scratch}`, ...goals] as const;
  const where = { cwd: join(root, 'src/check'), env: { LD_LIBRARY_PATH: join(build, 'lib'), MAKEFLAGS: '' } };
  const outcome = await tryTool({ scratch, signal: new AbortController().signal }, command, where);
  return outcome.kind === 'failed' ? undefined : secondsIn(outcome.stdout);
}
