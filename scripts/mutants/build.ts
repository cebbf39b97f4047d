import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, filesBelow } from '../../src/targets/cache/entry.ts';
import { entryName } from '../../src/targets/cache/location.ts';
import { buildSettings } from '../../src/targets/common/settings.ts';
import type { Snapshot } from '../../src/targets/common/snapshot.ts';
import type { ObtainOptions } from '../../src/targets/common/supply.ts';
import { digestOf, writeSnapshot } from '../../src/targets/source/snapshot.ts';
import { obtainSourceTree } from '../../src/targets/source/source-tree.ts';
import { startWholeBuild } from '../support/whole-build.ts';

/** The default target's code. Debug information would slow every link, and `-MMD` says what each object includes. */
const FLAGS = ['-g0', '-MMD'];
export const MAKE_LOG = 'make.log';

/** The distribution's source tree, built, with its objects and Scotch's programs. `changed` replaces its files. */
export async function obtainWholeBuild(options: ObtainOptions, changed?: Snapshot): Promise<string> {
  const source = await obtainSourceTree(options);
  const inputs = [source, buildSettings(), FLAGS, ...(changed ? [digestOf(changed)] : [])];
  return cached(entryName('unmutated', ...inputs), options, async (workspace) => {
    const { output: root } = workspace;
    workspace.onProgress('Building Scotch with its programs');
    const { make } = await startWholeBuild(workspace, source);
    if (changed) writeSnapshot(changed, join(root, 'src'));
    writeFileSync(join(root, MAKE_LOG), await make('libscotch', FLAGS));
    await make('scotch', ['-g0', '-O0']);
    return [join(root, MAKE_LOG), ...['lib', 'bin', 'src/libscotch'].flatMap((part) => filesBelow(join(root, part)))];
  });
}
