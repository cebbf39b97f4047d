import { readdirSync, readFileSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/support/package-root.ts';
import { provideParserTools } from '../../src/targets/apt/parser-tools.ts';
import { cached, filesBelow } from '../../src/targets/cache/entry.ts';
import { entryName } from '../../src/targets/cache/location.ts';
import { aptInstallCommand } from '../../src/targets/common/programs.ts';
import { type Command, runTool } from '../../src/targets/common/run-tool.ts';
import { buildSettings } from '../../src/targets/common/settings.ts';
import type { ObtainOptions } from '../../src/targets/common/supply.ts';
import { compilerFlagsFor, makefileInclude } from '../../src/targets/source/makefile-include.ts';
import { takeSnapshot } from '../../src/targets/source/snapshot.ts';
import { obtainSourceTree } from '../../src/targets/source/source-tree.ts';

const WIDTH = 32;
/** Scotch's own tests do not know suffixed names. */
const VARIANT = { suffixed: false, sanitize: false };
/** Unoptimised, so that lines are those of the source; atomic, since gcov derives most counts from a few. */
export const COUNTING = ['-O0', '--coverage', '-fprofile-update=atomic', '-fdata-sections'];
const FIX = `Check the compiler and gcov (${aptInstallCommand(['gcc', 'make'])}).`;

const own = (name: string) => packagePath('scripts', 'coverage', name);

/** Links a library whose counts outlive the processes that use it. */
export const KEEPING_COUNTS = ['--coverage', '-shared', '-fPIC', `-Wl,-T,${own('counters.ld')}`, own('counters.c')];

/** The distribution's source tree, with `lib/libscotch.so` built to count its lines, and Scotch's programs. */
export async function obtainCountingBuild(options: ObtainOptions): Promise<string> {
  const source = await obtainSourceTree(options);
  const additions = ['counters.c', 'counters.ld', 'gather.c'].map((name) => readFileSync(own(name), 'utf8'));
  return cached(entryName('coverage', source, buildSettings(), COUNTING, additions), options, async (workspace) => {
    const { output: root } = workspace;
    const env = { ...(await provideParserTools(workspace)), MAKEFLAGS: '' };
    const run = (folder: string, ...command: Command) =>
      runTool(workspace, command, { cwd: join(root, folder), env, fix: FIX });
    const make = (...goals: string[]) => run('src', 'make', '--silent', `-j${availableParallelism()}`, ...goals);
    const { linkerFlags } = buildSettings();
    const { version } = takeSnapshot(source);

    workspace.onProgress('Building Scotch with gcov');
    for (const part of ['src', 'grf', 'tgt']) await cp(join(source, part), join(root, part), { recursive: true });
    await configure(root, version, COUNTING);
    await make('libscotch');
    const objects = libraryObjects(root).map((name) => `${name}.o`);
    await run('src/libscotch', 'gcc', ...KEEPING_COUNTS, '-o', 'libscotch.so', ...objects, ...linkerFlags);
    // The programs and the METIS layer are not counted.
    await configure(root, version, ['-O0']);
    await make('scotch');
    const libraries = ['-Wl,--no-as-needed', '-Llib', '-lscotch', '-lscotcherr', ...linkerFlags];
    await run('.', 'gcc', own('gather.c'), '-o', 'bin/gather', ...libraries);
    return ['lib', 'bin'].flatMap((folder) => filesBelow(join(root, folder)));
  });
}

/** The names, without `.o`, of what libscotch is made of. The error handlers are libraries of their own. */
export function libraryObjects(root: string): string[] {
  return readdirSync(join(root, 'src/libscotch'))
    .flatMap((name) => /^(\w+)\.o$/.exec(name)?.[1] ?? [])
    .filter((name) => !name.startsWith('library_error'));
}

/** A later assignment overrides an earlier one. */
function configure(root: string, version: string, flags: readonly string[]): Promise<void> {
  const overrides = [
    'CCS = gcc',
    'FC = gfortran',
    'ARFLAGS = --coverage -shared -o',
    `CFLAGS = ${[...compilerFlagsFor(WIDTH, VARIANT), ...flags].join(' ')}`,
  ];
  return writeFile(
    join(root, 'src/Makefile.inc'),
    `${makefileInclude(version, WIDTH, VARIANT)}${overrides.join('\n')}\n`,
  );
}
