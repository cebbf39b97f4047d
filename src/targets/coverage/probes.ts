import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../support/package-root.ts';
import { aptInstallCommand, findCompiler, ifTaken } from '../common/programs.ts';
import { runTool, type ToolContext } from '../common/run-tool.ts';
import { FIRST_SLOTS, MOST_EDGES, SLOTS } from './slots.ts';

/** gcc and clang both take these. Optimised code would merge nested conditions, and move code away from its line. */
const FLAGS = ['-O0', '-g1', '-fsanitize-coverage=trace-pc,trace-cmp'];

/** Without it, clang leaves out the probe of a block that can be told from others, and its lines would have none. */
const EVERY_BLOCK = '-fsanitize-coverage=no-prune';

const SOURCE = packagePath('native', 'probe.c');
const CMAKE_SCRIPT = packagePath('native', 'probes.cmake');
const SIZES = [`-DSLOTS=${SLOTS}`, `-DMOST_EDGES=${MOST_EDGES}`];

export function probeFlags(compiler?: string): string[] {
  return [...FLAGS, ...ifTaken(EVERY_BLOCK, compiler)];
}

/** All that the probes of a build depend on. */
export function probeSettings(): unknown {
  return [probeFlags(), SIZES, FIRST_SLOTS, ...[SOURCE, CMAKE_SCRIPT].map((file) => readFileSync(file, 'utf8'))];
}

/** The object to link into a library, from any folder of `src`. */
export function probeObjectOf(library: string): string {
  return `../probe-${library}.o`;
}

/** `cwd` is a folder of `src`. */
export async function compileProbes(context: ToolContext, cwd: string): Promise<void> {
  for (const [library, firstSlot] of Object.entries(FIRST_SLOTS))
    await compile(context, ['-c', `-DFIRST_SLOT=${firstSlot}`, '-o', probeObjectOf(library)], cwd);
}

/** A library that only holds the counters. Without it, PT-Scotch would count in a copy of its own. */
export async function compileCounters(context: ToolContext, file: string): Promise<void> {
  await compile(context, ['-shared', '-DFIRST_SLOT=0', '-o', file]);
}

/** The options by which a tree's own CMake files build with probes. `compiler` is the one that CMake will take. */
export async function cmakeProbeOptions(context: ToolContext, compiler?: string): Promise<string[]> {
  const folder = join(context.scratch, 'probes');
  mkdirSync(join(folder, 'src'), { recursive: true });
  await compileProbes(context, join(folder, 'src'));
  return [
    // The addresses of a static library are only known once it is linked.
    '-DBUILD_SHARED_LIBS=ON',
    // CMAKE_PROJECT_INCLUDE stays free for the user.
    `-DCMAKE_PROJECT_SCOTCH_INCLUDE=${CMAKE_SCRIPT}`,
    `-DPROBE_FOLDER=${folder}`,
    `-DPROBE_FLAGS=${probeFlags(compiler).join(';')}`,
    `-DPROBED_LIBRARIES=${Object.keys(FIRST_SLOTS).join(';')}`,
  ];
}

function compile(context: ToolContext, options: readonly string[], cwd = context.scratch): Promise<string> {
  const fix = `Check the compiler (${aptInstallCommand(['gcc'])}).`;
  return runTool(context, [findCompiler() ?? 'cc', '-O2', '-fPIC', ...SIZES, SOURCE, ...options], { cwd, fix });
}
