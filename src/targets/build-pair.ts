import { existsSync, readFileSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { MachineError } from '../support/machine-error.ts';
import { packagePath } from '../support/package-root.ts';
import { buildMetis } from './build-metis.ts';
import type { Workshop } from './cache/entry.ts';
import { cacheFolder, entryName } from './cache/location.ts';
import { COMPILE_ONCE, makefileInclude, type Variant } from './makefile-include.ts';
import { describeFiles } from './prebuilt/describe.ts';
import { aptInstallCommand, findCompiler } from './programs.ts';
import { runTool, type ToolOptions, tryTool } from './run-tool.ts';
import { sanitizerFlags } from './sanitizer.ts';
import { buildSettings } from './settings.ts';
import { digestOf, type Snapshot, sharedPart, writeSnapshot } from './source/snapshot.ts';
import type { LibraryFiles, ObtainOptions, Supply } from './supply.ts';

export const CHECK_COMPILER = `Check the compiler (${aptInstallCommand(['gcc', 'make'])}), or use --target debian, which is prebuilt.`;

const PRODUCTS = ['lib/libscotch.so', 'lib/libscotcherr.so', 'include/scotch.h'];
const PARALLEL_PRODUCTS = ['lib/libptscotch.so', 'include/ptscotch.h'];
const METIS_FAILURE = 'metis-build.log';
/** These say nothing about the source, and must not be kept as if they did. */
const MACHINE_TROUBLE = /Killed|Terminated|Cannot allocate|out of memory|temporarily unavailable/i;

type Recipe = Variant & Pick<ToolOptions, 'env'>;

/** Builds each width into `int32/` and `int64/` of the workshop's output. If that fails, gives the compiler's message. */
export async function buildPair(workshop: Workshop, source: Snapshot, recipe: Recipe): Promise<string | undefined> {
  const compiler = await runTool(workshop, [findCompiler() ?? 'cc', '--version'], { fix: CHECK_COMPILER });
  const objects = join(cacheFolder(), entryName('objects', compiler, digestOf(sharedPart(source))));
  await mkdir(objects, { recursive: true });
  // An enclosing make would pass its own variables down.
  const env = { ...recipe.env, MAKEFLAGS: '', OBJECTS: objects };
  for (const width of buildSettings().widths) {
    const manner = `${recipe.suffixed ? '' : ', unsuffixed'}${recipe.sanitize ? ', with sanitizers' : ''}`;
    workshop.onProgress(`Building ${recipe.mpicc ? 'PT-' : ''}Scotch ${source.version}, ${width}-bit${manner}`);
    const failure = await buildWidth(workshop, source, width, { ...recipe, env });
    if (failure !== undefined) return failure;
  }
  return undefined;
}

/** The libraries that `buildPair` left in `folder`. */
export async function describePair(
  folder: string,
  build: Pick<LibraryFiles, 'suffixFailure' | 'sanitizer'>,
  options: ObtainOptions,
): Promise<Omit<Supply, 'spec'>> {
  const files = buildSettings().widths.map((width) => join(folder, `int${width}/lib/libscotch.so`));
  const libraries = (await describeFiles(files, options)).map((library) => ({ ...library, ...build }));
  const log = join(folder, METIS_FAILURE);
  const notes = existsSync(log) ? [`The METIS libraries do not build:\n${readFileSync(log, 'utf8')}`] : [];
  return { libraries, notes };
}

async function buildWidth(workshop: Workshop, source: Snapshot, width: number, recipe: Recipe) {
  const root = await mkdtemp(join(workshop.scratch, 'build-'));
  const [src, cwd] = [join(root, 'src'), join(root, 'src/libscotch')];
  await writeSnapshot(source, src);
  for (const folder of ['include', 'lib']) await mkdir(join(root, folder));
  await writeFile(join(src, 'Makefile.inc'), makefileInclude(source.version, width, recipe));
  await copyFile(packagePath('native', COMPILE_ONCE), join(src, COMPILE_ONCE));
  const [major, minor, patch] = source.version.split('.');
  const variables = [`VERSION=${major}`, `RELEASE=${minor}`, `PATCHLEVEL=${patch}`];
  const make = async (goal: string, products: readonly string[], more: readonly string[] = []) => {
    const command = [
      'make',
      '--silent',
      `-j${availableParallelism()}`,
      '--output-sync',
      ...variables,
      ...more,
      goal,
    ] as const;
    const outcome = await tryTool(workshop, command, { cwd, env: recipe.env });
    if (outcome.kind === 'failed') return compilerMessage(outcome.output);
    for (const product of products) {
      const [made, destination] = [join(cwd, basename(product)), join(workshop.output, `int${width}`, product)];
      if (!existsSync(made)) return `"make ${goal}" made no ${basename(product)} in src/libscotch.`;
      await mkdir(dirname(destination), { recursive: true });
      await copyFile(made, destination);
    }
    return undefined;
  };
  const { mpicc } = recipe;
  // Linked by MPI's compiler, the library says which MPI it needs.
  const withMpi = ['CCP', 'CCD', 'AR'].map((variable) => `${variable}=${mpicc}`);
  const failure =
    (await make('scotch', PRODUCTS)) ??
    (mpicc && (await make('ptscotch', PARALLEL_PRODUCTS, withMpi))) ??
    (await linkAProgram(workshop, cwd, recipe));
  if (failure !== undefined || mpicc) return failure;
  const metis = await buildMetis(workshop, src, width, recipe, join(workshop.output, `int${width}/lib`));
  if (metis !== undefined) await writeFile(join(workshop.output, METIS_FAILURE), compilerMessage(metis));
  return undefined;
}

/** A shared library may call what nothing defines, as when one side of a call has missed its suffix. */
async function linkAProgram(
  workshop: Workshop,
  cwd: string,
  { sanitize, mpicc }: Variant,
): Promise<string | undefined> {
  await writeFile(join(cwd, 'linked.c'), 'int main(void) { return 0; }\n');
  const built = [...(mpicc ? ['./libptscotch.so'] : []), './libscotch.so', './libscotcherr.so'];
  const libraries = ['-Wl,--no-as-needed', ...built, ...buildSettings().linkerFlags];
  const link = [
    mpicc ?? findCompiler() ?? 'cc',
    ...(sanitize ? sanitizerFlags() : []),
    'linked.c',
    ...libraries,
  ] as const;
  const outcome = await tryTool(workshop, link, { cwd });
  return outcome.kind === 'failed' ? compilerMessage(outcome.output) : undefined;
}

/** The first errors are the cause; make's last lines only say that there were some. */
function compilerMessage(output: string): string {
  const all = output.trim().split('\n');
  const trouble = all.find((line) => MACHINE_TROUBLE.test(line) && !/^\s*\d*\s\|/.test(line));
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
