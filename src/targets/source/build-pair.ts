import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { MachineError } from '../../support/machine-error.ts';
import { packagePath } from '../../support/package-root.ts';
import { cacheFolder, entryName } from '../cache/location.ts';
import { aptInstallCommand, findCompiler } from '../common/programs.ts';
import { runTool, type ToolOptions, tryTool } from '../common/run-tool.ts';
import { buildSettings } from '../common/settings.ts';
import type { Workspace } from '../common/supply.ts';
import { buildMetis } from './build-metis.ts';
import { type BuildConfig, COMPILE_ONCE, makefileInclude } from './makefile-include.ts';
import { sanitizerFlags } from './sanitizer.ts';
import { digestOf, type Snapshot, sharedPart, writeSnapshot } from './snapshot.ts';

export const CHECK_COMPILER = `Check the compiler (${aptInstallCommand(['gcc', 'make'])}), or use --target debian, which is prebuilt.`;

const PRODUCTS = ['lib/libscotch.so', 'lib/libscotcherr.so', 'include/scotch.h'];
const PARALLEL_PRODUCTS = ['lib/libptscotch.so', 'include/ptscotch.h'];
export const METIS_FAILURE = 'metis-build.log';
/** These failures are the machine's, so they must not be cached as failures of the source. */
const OUT_OF_RESOURCES = /Killed|Terminated|Cannot allocate|out of memory|temporarily unavailable/i;

type Recipe = BuildConfig & Pick<ToolOptions, 'env'>;

/** Builds each width into `int32/` and `int64/` of the output folder. If that fails, gives the compiler's message. */
export async function buildPair(workspace: Workspace, source: Snapshot, recipe: Recipe): Promise<string | undefined> {
  const compiler = await runTool(workspace, [findCompiler() ?? 'cc', '--version'], { fix: CHECK_COMPILER });
  const objects = join(cacheFolder(), entryName('objects', compiler, digestOf(sharedPart(source))));
  await mkdir(objects, { recursive: true });
  // An enclosing make would pass its own variables down.
  const env = { ...recipe.env, MAKEFLAGS: '', OBJECTS: objects };
  for (const width of buildSettings().widths) {
    const detail = `${recipe.suffixed ? '' : ', unsuffixed'}${recipe.sanitize ? ', with sanitizers' : ''}`;
    workspace.onProgress(`Building ${recipe.mpicc ? 'PT-' : ''}Scotch ${source.version}, ${width}-bit${detail}`);
    const failure = await buildWidth(workspace, source, width, { ...recipe, env });
    if (failure !== undefined) return failure;
  }
  return undefined;
}

async function buildWidth(workspace: Workspace, source: Snapshot, width: number, recipe: Recipe) {
  const root = await mkdtemp(join(workspace.scratch, 'build-'));
  const src = join(root, 'src');
  const cwd = join(src, 'libscotch');
  await writeSnapshot(source, src);
  for (const folder of ['include', 'lib']) await mkdir(join(root, folder));
  await writeFile(join(src, 'Makefile.inc'), makefileInclude(source.version, width, recipe));
  await copyFile(packagePath('native', COMPILE_ONCE), join(src, COMPILE_ONCE));
  const [major, minor, patch] = source.version.split('.');
  const variables = [`VERSION=${major}`, `RELEASE=${minor}`, `PATCHLEVEL=${patch}`];
  const flags = ['--silent', `-j${availableParallelism()}`, '--output-sync', ...variables];
  const make = async (goal: string, products: readonly string[], more: readonly string[] = []) => {
    const command = ['make', ...flags, ...more, goal] as const;
    const outcome = await tryTool(workspace, command, { cwd, env: recipe.env });
    if (outcome.kind === 'failed') return compilerMessage(outcome.output);
    for (const product of products) {
      const made = join(cwd, basename(product));
      const destination = join(workspace.output, `int${width}`, product);
      if (!existsSync(made)) return `"make ${goal}" made no ${basename(product)} in src/libscotch.`;
      await mkdir(dirname(destination), { recursive: true });
      await copyFile(made, destination);
    }
    return undefined;
  };
  const { mpicc } = recipe;
  // Linking with MPI's compiler records in the library which MPI it needs.
  const withMpi = ['CCP', 'CCD', 'AR'].map((variable) => `${variable}=${mpicc}`);
  const failure =
    (await make('scotch', PRODUCTS)) ??
    (mpicc && (await make('ptscotch', PARALLEL_PRODUCTS, withMpi))) ??
    (await checkLinking(workspace, cwd, recipe));
  if (failure !== undefined || mpicc) return failure;
  const metis = await buildMetis(workspace, src, width, recipe, join(workspace.output, `int${width}/lib`));
  if (metis !== undefined) await writeFile(join(workspace.output, METIS_FAILURE), compilerMessage(metis));
  return undefined;
}

/** A shared library builds even with undefined symbols, such as a name that lacks its suffix. A program does not. */
async function checkLinking(workspace: Workspace, cwd: string, { sanitize, mpicc }: BuildConfig) {
  await writeFile(join(cwd, 'linked.c'), 'int main(void) { return 0; }\n');
  const built = [...(mpicc ? ['./libptscotch.so'] : []), './libscotch.so', './libscotcherr.so'];
  const libraries = ['-Wl,--no-as-needed', ...built, ...buildSettings().linkerFlags];
  const compiler = mpicc ?? findCompiler() ?? 'cc';
  const flags = sanitize ? sanitizerFlags() : [];
  const outcome = await tryTool(workspace, [compiler, ...flags, 'linked.c', ...libraries], { cwd });
  return outcome.kind === 'failed' ? compilerMessage(outcome.output) : undefined;
}

/** The first errors are the cause; make's last lines only say that there were some. */
function compilerMessage(output: string): string {
  const all = output.trim().split('\n');
  const trouble = all.find((line) => OUT_OF_RESOURCES.test(line) && !/^\s*\d*\s\|/.test(line));
  if (trouble)
    throw new MachineError(
      `The build was cut short: ${trouble}`,
      'Free some memory, or raise ulimit -u, and try again.',
    );
  const lines = all.filter((line) => !/^make(\[\d+\])?: /.test(line));
  const first = lines.findIndex((line) => /\berror\b|undefined reference/.test(line));
  const shown = first < 0 ? all.slice(-12) : lines.slice(Math.max(0, first - 1), first + 11);
  return shown.map((line) => line.slice(0, 300)).join('\n') || 'make failed without a message.';
}
