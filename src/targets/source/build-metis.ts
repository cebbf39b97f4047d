import { join } from 'node:path';
import { findCompiler } from '../common/programs.ts';
import { type Command, tryTool } from '../common/run-tool.ts';
import { buildSettings } from '../common/settings.ts';
import type { Workspace } from '../common/supply.ts';
import { namesIn } from '../prebuilt/folders.ts';
import { type BuildConfig, compilerFlagsFor } from './makefile-include.ts';

/** Builds the METIS compatibility libraries for the libscotch that was made in `src`. If that fails, gives the output. */
export async function buildMetis(
  workspace: Workspace,
  src: string,
  width: number,
  config: BuildConfig,
  destination: string,
) {
  const { linkerFlags, metisVersions } = buildSettings();
  const cwd = join(src, 'libscotchmetis');
  const files = namesIn(cwd).filter((name) => /^metis_\w+\.c$/.test(name));
  if (files.length === 0) return 'The tree has no source in src/libscotchmetis.';
  // Upstream's makefile for this folder does not pass the suffix on.
  const suffix = config.suffixed ? [`-DSCOTCH_NAME_SUFFIX=_${width}`] : [];
  const flags = [...compilerFlagsFor(width, config), ...suffix, '-I.', '-I../libscotch', '-shared'];
  const commands: Command[] = [
    ['../libscotch/dummysizes', 'library_metis.h', 'metis.h'],
    ...metisVersions.map((version): Command => {
      const product = [`-DSCOTCH_METIS_VERSION=${version}`, '-o', join(destination, `libscotchmetisv${version}.so`)];
      return [findCompiler() ?? 'cc', ...flags, `-fdebug-prefix-map=${src}=src`, ...product, ...files, ...linkerFlags];
    }),
  ];
  for (const command of commands) {
    const outcome = await tryTool(workspace, command, { cwd });
    if (outcome.kind === 'failed') return outcome.output;
  }
  return undefined;
}
