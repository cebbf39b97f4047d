import { readFileSync } from 'node:fs';
import { copyFile, cp, mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../support/user-error.ts';
import { buildMetis } from './build-metis.ts';
import type { Workshop } from './cache/entry.ts';
import { aptInstallCommand, findCompiler } from './programs.ts';
import { runTool } from './run-tool.ts';
import { buildSettings, compareVersions, releases } from './settings.ts';

const PRODUCTS = ['lib/libscotch.so', 'lib/libscotcherr.so', 'include/scotch.h'];

/** Builds each width, suffixed, into `int32/` and `int64/` of the workshop's output. `source` is only read. */
export async function buildPair(workshop: Workshop, source: string, env: Record<string, string>): Promise<void> {
  const version = versionOf(source);
  const [major, minor, patch] = version.split('.');
  for (const width of buildSettings().widths) {
    workshop.onProgress(`Building Scotch ${version}, ${width}-bit`);
    const tree = join(workshop.scratch, `build${width}`);
    const cwd = join(tree, 'libscotch');
    await cp(join(source, 'src/libscotch'), cwd, { recursive: true });
    await writeFile(join(tree, 'Makefile.inc'), makefileInclude(version, width));
    const variables = [`VERSION=${major}`, `RELEASE=${minor}`, `PATCHLEVEL=${patch}`];
    await runTool(workshop, ['make', `-j${availableParallelism()}`, ...variables, 'scotch'], {
      cwd,
      // An enclosing make would pass its own variables down.
      env: { ...env, MAKEFLAGS: '' },
      fix: `Check the compiler (${aptInstallCommand(['gcc', 'make'])}), or use --target debian, which is prebuilt.`,
    });
    for (const product of PRODUCTS) {
      const destination = join(workshop.output, `int${width}`, product);
      await mkdir(dirname(destination), { recursive: true });
      await copyFile(join(cwd, basename(product)), destination);
    }
    await buildMetis(workshop, source, cwd, width, join(workshop.output, `int${width}/lib`));
  }
}

export function makefileInclude(version: string, width: number): string {
  const { compilerFlags, linkerFlags, parserNames } = buildSettings();
  const misnamed = compareVersions(version, releases().parserNamesMendedIn) < 0 ? parserNames : [];
  const renames = misnamed.map((name) => `-Dscotchyy${name}=scotchyy_${width}${name}`);
  const compiler = basename(findCompiler() ?? 'cc');
  const variables = {
    EXE: '',
    LIB: '.so',
    OBJ: '.o',
    AR: compiler,
    ARFLAGS: '-shared -o',
    CCS: compiler,
    CCD: compiler,
    CFLAGS: [...compilerFlags, `-DINTSIZE${width}`, ...renames].join(' '),
    CLIBFLAGS: '-fPIC',
    LDFLAGS: linkerFlags.join(' '),
    FLEX: 'flex',
    BISON: 'bison',
    RANLIB: 'true',
    SCOTCH_NAME_SUFFIX: `_${width}`,
  };
  return Object.entries(variables)
    .map(([name, value]) => `${name} = ${value}\n`)
    .join('');
}

function versionOf(source: string): string {
  const makefile = readFileSync(join(source, 'src/Makefile'), 'utf8');
  const parts = ['VERSION', 'RELEASE', 'PATCHLEVEL'].map(
    (name) => new RegExp(`^${name}\\s*=\\s*(\\d+)`, 'm').exec(makefile)?.[1],
  );
  if (parts.every(Boolean)) return parts.join('.');
  throw new UserError(`${source}/src/Makefile names no version.`, 'Use --target debian, which is prebuilt.');
}
