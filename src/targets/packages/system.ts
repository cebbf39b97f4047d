import { join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { aptInstallCommand } from '../common/programs.ts';
import type { LibraryFiles, ObtainOptions } from '../common/supply.ts';
import { describeFiles } from '../prebuilt/describe.ts';
import { namesIn, systemFolders } from '../prebuilt/folders.ts';
import { inspect, SCOTCH_FILE_NAME } from '../prebuilt/inspect.ts';

/** The installed Scotch: the first on the loader's search path. */
export async function obtainSystem(options: ObtainOptions): Promise<LibraryFiles[]> {
  for (const folder of systemFolders()) {
    // The shortest name is the link that a compiler would follow.
    const names = namesIn(folder)
      .filter((name) => SCOTCH_FILE_NAME.test(name))
      .sort((a, b) => a.length - b.length);
    const file = names.map((name) => join(folder, name)).find((path) => inspect(path).kind === 'library');
    if (file) return describeFiles([file], options);
  }
  throw new UserError(
    "No Scotch library is installed on the loader's search path.",
    `Install one (${aptInstallCommand(['libscotch-dev'])}), or use --target debian, which needs no root.`,
  );
}
