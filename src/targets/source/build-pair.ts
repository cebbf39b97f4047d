import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { MachineError } from '../../support/machine-error.ts';
import { aptInstallCommand, findCompiler } from '../common/programs.ts';
import { runTool, type ToolOptions, tryTool } from '../common/run-tool.ts';
import { buildSettings } from '../common/settings.ts';
import type { Snapshot } from '../common/snapshot.ts';
import type { Workspace } from '../common/supply.ts';
import { compileProbes } from '../coverage/probes.ts';
import { type Build, buildLayers } from './build-layers.ts';
import { dependenciesOf } from './dependencies.ts';
import { Kept } from './kept.ts';
import { type BuildConfig, linkingFlagsFor, makefileInclude } from './makefile-include.ts';
import { sanitizerFlags } from './sanitizer.ts';
import { writeSnapshot } from './snapshot.ts';

export const CHECK_COMPILER = `Check the compiler (${aptInstallCommand(['gcc', 'make'])}), or use --target debian, which is prebuilt.`;

const PRODUCTS = ['lib/libscotch.so', 'include/scotch.h', 'include/scotchf.h'];
const ERROR_LIBRARY = 'lib/libscotcherr.so';
const PARALLEL_PRODUCTS = ['lib/libptscotch.so', 'include/ptscotch.h', 'include/ptscotchf.h'];
export const LAYER_FAILURES = 'layers-build.log';
/** These failures are the machine's, so they must not be cached as failures of the source. */
const OUT_OF_RESOURCES = /Killed|Terminated|Cannot allocate|out of memory|temporarily unavailable/i;

/** Holds the option by which stacks name files as a checkout does. A path could not pass through the makefile. */
const PATH_OPTION = 'paths.options';

type Recipe = BuildConfig & Pick<ToolOptions, 'env'>;

/** Builds each width into `int32/` and `int64/` of the output folder. If that fails, gives the compiler's message. */
export async function buildPair(workspace: Workspace, source: Snapshot, recipe: Recipe): Promise<string | undefined> {
  const compiler = await runTool(workspace, [findCompiler() ?? 'cc', '--version'], { fix: CHECK_COMPILER });
  const reuse = { kept: new Kept(compiler), dependencies: dependenciesOf(source) };
  for (const width of recipe.probed ? [recipe.probed] : buildSettings().widths) {
    const detail = `${recipe.suffixed ? '' : ', unsuffixed'}${recipe.sanitize ? ', with sanitizers' : ''}${recipe.probed ? ', with coverage probes' : ''}`;
    workspace.onProgress(`Building ${recipe.mpicc ? 'PT-' : ''}Scotch ${source.version}, ${width}-bit${detail}`);
    const src = join(realpathSync(await mkdtemp(join(workspace.scratch, 'build-'))), 'src');
    const build = { ...reuse, workspace, src, width, config: recipe, version: source.version };
    writeTree(build, source);
    if (recipe.probed) await compileProbes(workspace, join(src, 'libscotch'));
    const failure = await buildWidth(build, recipe);
    if (failure !== undefined) return failure;
  }
  return undefined;
}

function writeTree({ src, width, config }: Build, source: Snapshot): void {
  writeSnapshot(source, src);
  for (const folder of ['include', 'lib']) mkdirSync(join(src, '..', folder));
  writeFileSync(join(src, 'Makefile.inc'), makefileInclude(source.version, width, config));
  writeFileSync(join(src, PATH_OPTION), `-fdebug-prefix-map=${src}=src`.replace(/[\s'"\\]/g, '\\$&'));
}

async function buildWidth(build: Build, { mpicc, env }: Recipe): Promise<string | undefined> {
  const { workspace, src, config } = build;
  const compiler = `${basename(findCompiler() ?? 'cc')} @../${PATH_OPTION}`;
  const sequential = [`CCS=${compiler}`];
  // Linking with MPI's compiler records in the library which MPI it needs.
  const parallel = [
    ...sequential,
    `CCP=${mpicc} @../${PATH_OPTION}`,
    `CCD=${mpicc}`,
    `AR=${mpicc}`,
    `ARFLAGS=${linkingFlagsFor('ptscotch', config)}`,
  ];
  // The probes of the error library would be taken for those of libscotch, so our own handler stands in for it.
  const installed = config.probed ? PRODUCTS : [...PRODUCTS, ERROR_LIBRARY];
  const failure =
    (await make(build, { goal: 'scotch', variables: sequential, installed, env })) ??
    (mpicc &&
      (await make(build, { goal: 'ptscotch', variables: parallel, installed: PARALLEL_PRODUCTS, env, mpicc }))) ??
    (await checkLinking(workspace, join(src, 'libscotch'), config));
  if (failure !== undefined) return failure;
  const notes = (await buildLayers(build)).map(
    ({ title, output }) => `${title} does not build:\n${compilerMessage(output)}`,
  );
  if (notes.length > 0) await writeFile(join(workspace.output, LAYER_FAILURES), notes.join('\n'));
  return undefined;
}

interface Goal extends Pick<Recipe, 'env' | 'mpicc'> {
  readonly goal: string;
  readonly variables: readonly string[];
  readonly installed: readonly string[];
}

/** What earlier builds made from the same inputs is put in place first, so that make finds it up to date. */
async function make(build: Build, { goal, variables, installed, env, mpicc }: Goal): Promise<string | undefined> {
  const { workspace, src, width, version, config, kept, dependencies } = build;
  const cwd = join(src, 'libscotch');
  const settings = [makefileInclude(version, width, config), goal, variables, mpicc && realpathSync(mpicc)].join();
  const missing = kept.restore(
    dependencies.products.map((name) => ({
      path: join(cwd, name),
      inputs: [name, settings, dependencies.digestOf([name])].join(),
    })),
  );
  const [major, minor, patch] = version.split('.');
  const numbers = [`VERSION=${major}`, `RELEASE=${minor}`, `PATCHLEVEL=${patch}`];
  const flags = ['--silent', `-j${availableParallelism()}`, '--output-sync', ...numbers, ...variables];
  // An enclosing make would pass its own variables down.
  const outcome = await tryTool(workspace, ['make', ...flags, goal], { cwd, env: { ...env, MAKEFLAGS: '' } });
  const failure = outcome.kind === 'failed' ? compilerMessage(outcome.output) : undefined;
  // A compiler that fails leaves no object, but another tool may leave half a file.
  kept.keep(missing.filter(({ path }) => failure === undefined || path.endsWith('.o')));
  if (failure !== undefined) return failure;
  for (const file of installed) {
    const made = join(cwd, basename(file));
    const destination = join(workspace.output, `int${width}`, file);
    if (!existsSync(made)) return `"make ${goal}" made no ${basename(file)} in src/libscotch.`;
    await mkdir(dirname(destination), { recursive: true });
    await copyFile(made, destination);
  }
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
