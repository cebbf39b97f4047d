import { readdirSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Workshop } from './cache/entry.ts';
import { findCompiler } from './programs.ts';
import { runTool } from './run-tool.ts';
import { buildSettings } from './settings.ts';

/** Builds the METIS compatibility libraries into `destination`, for the libscotch that was made in the folder `built`. */
export async function buildMetis(
  workshop: Workshop,
  source: string,
  built: string,
  width: number,
  destination: string,
) {
  const { compilerFlags, linkerFlags, metisVersions } = buildSettings();
  const folder = join(source, 'src/libscotchmetis');
  const options = { cwd: join(built, '../libscotchmetis'), fix: 'Use --target debian, which is prebuilt.' };
  await mkdir(options.cwd);
  await runTool(workshop, [join(built, 'dummysizes'), join(folder, 'library_metis.h'), 'metis.h'], options);
  // Upstream's makefile for this folder does not pass the suffix on.
  const flags = [...compilerFlags, `-DINTSIZE${width}`, `-DSCOTCH_NAME_SUFFIX=_${width}`, '-I.', `-I${built}`];
  const files = readdirSync(folder).flatMap((name) => (/^metis_\w+\.c$/.test(name) ? [join(folder, name)] : []));
  for (const version of metisVersions) {
    const product = [
      `-DSCOTCH_METIS_VERSION=${version}`,
      '-shared',
      '-o',
      join(destination, `libscotchmetisv${version}.so`),
    ];
    await runTool(workshop, [findCompiler() ?? 'cc', ...flags, ...product, ...files, ...linkerFlags], options);
  }
}
