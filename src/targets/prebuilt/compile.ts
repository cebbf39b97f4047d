import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../../support/package-root.ts';
import { UserError } from '../../support/user-error.ts';
import { cached } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { aptInstallCommand, findCompiler } from '../common/programs.ts';
import { runTool } from '../common/run-tool.ts';
import type { ObtainOptions } from '../common/supply.ts';

/** A library with Scotch's error routines, which print to standard error and return. */
export function compileErrorHandler(suffix: string, options: ObtainOptions): Promise<string> {
  const recipe = {
    name: 'error-handler',
    flags: [`-DSUFFIX=${suffix}`],
    purpose: 'an error handler',
    alternative: "put the build's libscotcherr.so beside its libscotch.so",
  };
  return compile(recipe, options);
}

/** A library that, once loaded, has opened `name` from `folder` without making its symbols global. */
export function compileOpener(name: string, folder: string, options: ObtainOptions): Promise<string> {
  const recipe = {
    name: 'open-by-name',
    flags: [`-DNAME=${JSON.stringify(name)}`, '-Xlinker', '-rpath', '-Xlinker', folder, '-ldl'],
    purpose: `a loader for ${name}`,
    alternative: `add ${folder} to LD_LIBRARY_PATH`,
  };
  return compile(recipe, options);
}

/** A library that a binding needs beside a PT-Scotch of ours. */
export function compileFor(
  binding: string,
  source: string,
  linked: readonly string[],
  options: ObtainOptions,
): Promise<string> {
  const flags = linked.flatMap((library) => [library, '-Xlinker', '-rpath', '-Xlinker', dirname(library)]);
  const alternative = `give ${binding} a PT-Scotch of its own`;
  return compile(
    { name: `${binding}-helper`, source, flags, purpose: `a helper for ${binding}`, alternative },
    options,
  );
}

/** A library that sees which threads call MPI. */
export function compileMpiWatch(options: ObtainOptions): Promise<string> {
  const recipe = {
    name: 'mpi-watch',
    flags: ['-ldl', '-pthread'],
    purpose: 'a probe of its thread level',
    alternative: 'run at MPI_THREAD_MULTIPLE',
  };
  return compile(recipe, options);
}

interface Recipe {
  readonly name: string;
  readonly flags: readonly string[];
  readonly purpose: string;
  /** How to do without it, for a user who has no compiler. */
  readonly alternative: string;
  /** By default, the file of that name in `native/`. */
  readonly source?: string;
}

async function compile(recipe: Recipe, options: ObtainOptions): Promise<string> {
  const { name, flags, purpose, alternative, source = packagePath('native', `${name}.c`) } = recipe;
  const folder = await cached(entryName(name, readFileSync(source, 'utf8'), flags), options, async (workspace) => {
    const compiler = findCompiler();
    const fix = `Install a C compiler (${aptInstallCommand(['gcc'])}), or ${alternative}.`;
    if (!compiler) throw new UserError(`This library needs ${purpose}, and there is no compiler to build one.`, fix);
    workspace.onProgress(`Compiling ${purpose}`);
    const product = join(workspace.output, `${name}.so`);
    await runTool(workspace, [compiler, '-shared', '-fPIC', '-o', product, source, ...flags], { fix });
    return [product];
  });
  return join(folder, `${name}.so`);
}
