import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Block } from '../../src/model/blocks.ts';
import { cached, filesBelow } from '../../src/targets/cache/entry.ts';
import { entryName } from '../../src/targets/cache/location.ts';
import { buildSettings } from '../../src/targets/common/settings.ts';
import type { Snapshot } from '../../src/targets/common/snapshot.ts';
import type { ObtainOptions } from '../../src/targets/common/supply.ts';
import { BLOCKS_FORMAT, readBlocks } from '../../src/targets/coverage/blocks.ts';
import { compileProbes, probeFlags, probeObjectOf, probeSettings } from '../../src/targets/coverage/probes.ts';
import { digestOf, writeSnapshot } from '../../src/targets/source/snapshot.ts';
import { obtainSourceTree } from '../../src/targets/source/source-tree.ts';
import { libraryObjects, startWholeBuild } from '../support/whole-build.ts';

const FLAGS = [...probeFlags('gcc'), '-ffunction-sections', '-fdata-sections'];
const PUBLIC_NAMES = '{ global: SCOTCH_*; scotchf*; local: *; };\n';

export interface CountingBuild {
  /** The source tree, with `lib/libscotch.so` and Scotch's programs. */
  readonly root: string;
  readonly blocks: readonly Block[];
  /** Those that the linker keeps when it exports only the public names. No public call can reach the others. */
  readonly publicBlocks: readonly Block[];
}

/** The distribution's source, unsuffixed and with probes, for C programs to run on. `changed` replaces its files. */
export async function obtainCountingBuild(options: ObtainOptions, changed?: Snapshot): Promise<CountingBuild> {
  const source = await obtainSourceTree(options);
  const inputs = [source, buildSettings(), probeSettings(), BLOCKS_FORMAT, FLAGS, changed && digestOf(changed)];
  const root = await cached(entryName('coverage', ...inputs), options, async (workspace) => {
    const { output } = workspace;
    workspace.onProgress('Building Scotch and its programs, with coverage probes');
    const { run, make } = await startWholeBuild(workspace, source, [probeObjectOf('scotch')]);
    if (changed) writeSnapshot(changed, join(output, 'src'));
    await compileProbes(workspace, join(output, 'src/libscotch'));
    await make('libscotch', FLAGS);
    mkdirSync(join(output, 'public'));
    writeFileSync(join(output, 'public/names'), PUBLIC_NAMES);
    const objects = [...libraryObjects(output).map((name) => `${name}.o`), probeObjectOf('scotch')];
    const pruning = '-Wl,--gc-sections,--version-script=../../public/names';
    await run('src/libscotch', 'gcc', '-shared', pruning, ...objects, '-o', '../../public/libscotch.so');
    for (const folder of ['lib', 'public'])
      writeFileSync(
        join(output, folder, 'blocks.json'),
        JSON.stringify(await readBlocks(workspace, join(output, folder))),
      );
    // The programs and the METIS layer are not counted.
    await make('scotch', ['-O0']);
    return ['lib', 'bin', 'public'].flatMap((folder) => filesBelow(join(output, folder)));
  });
  const blocksOf = (folder: string) => JSON.parse(readFileSync(join(root, folder, 'blocks.json'), 'utf8'));
  return { root, blocks: blocksOf('lib'), publicBlocks: blocksOf('public') };
}
