import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { definedIn } from '../common/elf.ts';
import { findCompiler } from '../common/programs.ts';
import { type Command, tryTool } from '../common/run-tool.ts';
import { buildSettings } from '../common/settings.ts';
import type { Workspace } from '../common/supply.ts';
import { probeObjectOf, probeSettings } from '../coverage/probes.ts';
import { namesIn, textOf } from '../prebuilt/folders.ts';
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

interface Recipe {
  readonly title: string;
  readonly folder: string;
  readonly sources: RegExp;
  /** The header that is made from `library_HEADER`. */
  readonly header?: string;
  /** Its sources know nothing of suffixes. */
  readonly needsRenames?: true;
  /** The flags of each library. */
  readonly libraries: Readonly<Record<string, readonly string[]>>;
}

const ESMUMPS: Recipe = {
  title: 'The esmumps library',
  folder: 'esmumps',
  // symbol_fax.c is included by another file.
  sources: /^(?!test_|main_|symbol_fax\.c).*\.c$/,
  needsRenames: true,
  libraries: { esmumps: [] },
};

const PARMETIS: Recipe = {
  title: 'The ParMETIS library',
  folder: 'libscotchmetis',
  sources: /^parmetis_\w+\.c$/,
  header: 'parmetis.h',
  libraries: {
    ptscotchparmetisv3: ['-DSCOTCH_PTSCOTCH', '-DSCOTCH_PARMETIS_VERSION=3', '-DSCOTCH_METIS_VERSION=3', '-lptscotch'],
  },
};

/** Builds the compatibility libraries for the libraries that were made. Gives the output of each that fails. */
export async function buildLayers(build: Build): Promise<{ title: string; output: string }[]> {
  const versions = buildSettings().metisVersions.map((at) => [`scotchmetisv${at}`, [`-DSCOTCH_METIS_VERSION=${at}`]]);
  const metis = { title: 'The METIS library', folder: 'libscotchmetis', sources: /^metis_\w+\.c$/, header: 'metis.h' };
  const recipes = build.config.mpicc ? [PARMETIS] : [{ ...metis, libraries: Object.fromEntries(versions) }, ESMUMPS];
  const failures = [];
  for (const recipe of recipes) {
    const output = await buildLayer(build, recipe);
    if (output !== undefined) failures.push({ title: recipe.title, output });
  }
  return failures;
}

async function buildLayer({ workspace, src, width, config, kept, dependencies }: Build, recipe: Recipe) {
  const { folder, header } = recipe;
  const cwd = join(src, folder);
  const files = namesIn(cwd).filter((name) => recipe.sources.test(name));
  if (files.length === 0) return `The tree has no source for it in src/${folder}.`;
  // Upstream's makefiles for these folders do not pass the suffix on.
  const flags = [
    ...compilerFlagsFor(width, config),
    ...suffixFlagsFor(width, config),
    '-I.',
    '-I../libscotch',
    '-shared',
  ];
  const linking = ['-L../libscotch', '-lscotch', '-Wl,-rpath,$ORIGIN', ...buildSettings().linkerFlags];
  const sources = dependencies.digestOf([...files, `library_${header}`, 'dummysizes', 'scotch.h', 'ptscotch.h']);
  const libraries = Object.entries(recipe.libraries).map(([name, own]) => {
    const code = config.probed ? [...files, probeObjectOf(name)] : files;
    const options = [...flags, ...(recipe.needsRenames ? renamesIn(src, width) : []), ...code, ...own, ...linking];
    const path = join(workspace.output, `int${width}/lib/lib${name}.so`);
    return {
      path,
      options,
      inputs: [
        sources,
        options,
        config.probed && JSON.stringify(probeSettings()),
        config.mpicc && realpathSync(config.mpicc),
      ].join(),
    };
  });
  const missing = kept.restore(libraries);
  if (missing.length === 0) return undefined;
  const compiler = [config.mpicc ?? findCompiler() ?? 'cc', `-fdebug-prefix-map=${src}=src`] as const;
  const commands = missing.map(({ path, options }): Command => [...compiler, '-o', path, ...options]);
  if (header && existsSync(join(cwd, `library_${header}`)))
    commands.unshift(['../libscotch/dummysizes', `library_${header}`, header]);
  for (const command of commands) {
    const outcome = await tryTool(workspace, command, { cwd });
    if (outcome.kind === 'failed') return outcome.output;
  }
  kept.keep(missing);
  return undefined;
}

function renamesIn(src: string, width: number): string[] {
  const names = textOf(join(src, 'libscotch/scotch.h')).match(
    new RegExp(`\\bSCOTCH_(?!error)\\w[a-z]\\w*(?=_${width}\\b)`, 'g'),
  );
  // Some routines are declared with the suffix, and exported without it.
  const exported = new Set(definedIn([join(src, 'libscotch/libscotch.so')]));
  return [...new Set(names)].map((name) =>
    exported.has(name) ? `-D${name}_${width}=${name}` : `-D${name}=${name}_${width}`,
  );
}
