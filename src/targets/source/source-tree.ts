import { UserError } from '../../support/user-error.ts';
import { type PrivateApt, privateApt } from '../apt/private-apt.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { runTool } from '../common/run-tool.ts';
import type { ObtainOptions } from '../common/supply.ts';

/**
 * The folder of upstream's source tree (`src/`, `doc/`, `grf/`) from the distribution's source package,
 * without the distribution's patches. It is shared: copy it before building in it.
 */
export function obtainSourceTree(options: ObtainOptions = {}, apt?: PrivateApt): Promise<string> {
  return cached(entryName('source'), options, async (workspace) => {
    workspace.onProgress("Fetching Scotch's source package");
    const download = apt ?? privateApt(workspace, ['deb-src']);
    const files = await download('source', '--download-only', '--only-source', 'scotch');
    const tarball = files.find((file) => /\.orig\.tar\.\w+$/.test(file));
    if (!tarball) {
      throw new UserError('The source package has no upstream tarball.', 'Use --target debian instead.');
    }
    const unpack = ['tar', '-xf', tarball, '--strip-components=1', '--no-same-owner'] as const;
    await runTool(workspace, unpack, {
      cwd: workspace.output,
      fix: 'Check free disk space, and that xz is installed.',
    });
    return filesBelow(workspace.output);
  });
}
