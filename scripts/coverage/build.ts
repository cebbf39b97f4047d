import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/support/package-root.ts';
import { cached, filesBelow } from '../../src/targets/cache/entry.ts';
import { entryName } from '../../src/targets/cache/location.ts';
import { buildSettings } from '../../src/targets/common/settings.ts';
import type { ObtainOptions } from '../../src/targets/common/supply.ts';
import { obtainSourceTree } from '../../src/targets/source/source-tree.ts';
import { libraryObjects, startWholeBuild } from '../support/whole-build.ts';

/** Unoptimised, so that lines are those of the source; atomic, since gcov derives most counts from a few. */
export const COUNTING = ['-O0', '--coverage', '-fprofile-update=atomic', '-fdata-sections'];

const own = (name: string) => packagePath('scripts', 'coverage', name);

/** Links a library whose counts outlive the processes that use it. */
export const KEEPING_COUNTS = ['--coverage', '-shared', '-fPIC', `-Wl,-T,${own('counters.ld')}`, own('counters.c')];

/** The distribution's source tree, with `lib/libscotch.so` built to count its lines, and Scotch's programs. */
export async function obtainCountingBuild(options: ObtainOptions): Promise<string> {
  const source = await obtainSourceTree(options);
  const additions = ['counters.c', 'counters.ld', 'gather.c'].map((name) => readFileSync(own(name), 'utf8'));
  return cached(entryName('coverage', source, buildSettings(), COUNTING, additions), options, async (workspace) => {
    const { output: root } = workspace;
    const { linkerFlags } = buildSettings();
    workspace.onProgress('Building Scotch with gcov');
    const { run, make } = await startWholeBuild(workspace, source, ['--coverage']);
    await make('libscotch', COUNTING);
    const objects = libraryObjects(root).map((name) => `${name}.o`);
    await run('src/libscotch', 'gcc', ...KEEPING_COUNTS, '-o', 'libscotch.so', ...objects, ...linkerFlags);
    // The programs and the METIS layer are not counted.
    await make('scotch', ['-O0']);
    const libraries = ['-Wl,--no-as-needed', '-Llib', '-lscotch', '-lscotcherr', ...linkerFlags];
    await run('.', 'gcc', own('gather.c'), '-o', 'bin/gather', ...libraries);
    return ['lib', 'bin'].flatMap((folder) => filesBelow(join(root, folder)));
  });
}
