import { join } from 'node:path';
import { findCompiler } from '../common/programs.ts';
import { type Command, tryTool } from '../common/run-tool.ts';
import { buildSettings } from '../common/settings.ts';
import type { Workspace } from '../common/supply.ts';
import { namesIn } from '../prebuilt/folders.ts';
import type { Dependencies } from './dependencies.ts';
import type { Kept } from './kept.ts';
import { type BuildConfig, compilerFlagsFor, suffixFlagsFor } from './makefile-include.ts';

/** The build of one width, in a copy of the source at `src`. */
export interface Build {
  readonly workspace: Workspace;
  readonly src: string;
  readonly version: string;
  readonly width: number;
  readonly config: BuildConfig;
  readonly kept: Kept;
  readonly dependencies: Dependencies;
}

/** Builds the METIS compatibility libraries for the libscotch that was made. If that fails, gives the output. */
export async function buildMetis({ workspace, src, width, config, kept, dependencies }: Build) {
  const { linkerFlags, metisVersions } = buildSettings();
  const cwd = join(src, 'libscotchmetis');
  const files = namesIn(cwd).filter((name) => /^metis_\w+\.c$/.test(name));
  if (files.length === 0) return 'The tree has no source in src/libscotchmetis.';
  // Upstream's makefile for this folder does not pass the suffix on.
  const suffix = suffixFlagsFor(width, config);
  const flags = [...compilerFlagsFor(width, config), ...suffix, '-I.', '-I../libscotch', '-shared'];
  const sources = dependencies.digestOf([...files, 'library_metis.h', 'dummysizes']);
  const libraries = metisVersions.map((version) => {
    const options = [...flags, `-DSCOTCH_METIS_VERSION=${version}`, ...files, ...linkerFlags];
    const path = join(workspace.output, `int${width}/lib/libscotchmetisv${version}.so`);
    return { path, options, inputs: [sources, options].join() };
  });
  const missing = kept.restore(libraries);
  if (missing.length === 0) return undefined;
  const compiler = [findCompiler() ?? 'cc', `-fdebug-prefix-map=${src}=src`] as const;
  const commands: Command[] = [
    ['../libscotch/dummysizes', 'library_metis.h', 'metis.h'],
    ...missing.map(({ path, options }): Command => [...compiler, '-o', path, ...options]),
  ];
  for (const command of commands) {
    const outcome = await tryTool(workspace, command, { cwd });
    if (outcome.kind === 'failed') return outcome.output;
  }
  kept.keep(missing);
  return undefined;
}
