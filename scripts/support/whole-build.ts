import { readdirSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { provideParserTools } from '../../src/targets/apt/parser-tools.ts';
import { aptInstallCommand } from '../../src/targets/common/programs.ts';
import { type Command, runTool } from '../../src/targets/common/run-tool.ts';
import type { Workspace } from '../../src/targets/common/supply.ts';
import { compilerFlagsFor, makefileInclude } from '../../src/targets/source/makefile-include.ts';
import { takeSnapshot } from '../../src/targets/source/snapshot.ts';

const WIDTH = 32;
/** Scotch's own tests do not know suffixed names. */
const VARIANT = { suffixed: false, sanitize: false };

export const CHECK_GCC = `Check the compiler (${aptInstallCommand(['gcc', 'make'])}).`;

/** Copies a source tree, with its programs and tests, to the output folder, and gives the means to build it there. */
export async function startWholeBuild(workspace: Workspace, source: string, linking: readonly string[] = []) {
  const { output: root } = workspace;
  const env = { ...(await provideParserTools(workspace)), MAKEFLAGS: '' };
  const { version } = takeSnapshot(source);
  for (const part of ['src', 'grf', 'tgt']) await cp(join(source, part), join(root, part), { recursive: true });

  const run = (folder: string, ...command: Command) =>
    runTool(workspace, command, { cwd: join(root, folder), env, fix: CHECK_GCC });
  /** Gives what make printed. `flags` come after the default target's. */
  const make = async (goal: string, flags: readonly string[]) => {
    // A later assignment overrides an earlier one.
    const overrides = [
      'CCS = gcc',
      'FC = gfortran',
      `ARFLAGS = ${[...linking, '-shared', '-o'].join(' ')}`,
      `CFLAGS = ${[...compilerFlagsFor(WIDTH, VARIANT), ...flags].join(' ')}`,
    ];
    const text = `${makefileInclude(version, WIDTH, VARIANT)}${overrides.join('\n')}\n`;
    await writeFile(join(root, 'src/Makefile.inc'), text);
    return run('src', 'make', `-j${availableParallelism()}`, goal);
  };
  return { run, make };
}

/** The names, without `.o`, of what libscotch is made of. The error handlers are libraries of their own. */
export function libraryObjects(root: string): string[] {
  return readdirSync(join(root, 'src/libscotch'))
    .flatMap((name) => /^(\w+)\.o$/.exec(name)?.[1] ?? [])
    .filter((name) => !name.startsWith('library_error'));
}
