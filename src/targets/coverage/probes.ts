import { readFileSync } from 'node:fs';
import { packagePath } from '../../support/package-root.ts';
import { aptInstallCommand, findCompiler, ifTaken } from '../common/programs.ts';
import { runTool, type ToolContext } from '../common/run-tool.ts';
import { firstSlotOf, MOST_EDGES, PROBED_LIBRARIES, SLOTS } from './slots.ts';

/** gcc and clang both take these. Optimised code would merge nested conditions, and move code away from its line. */
const FLAGS = ['-O0', '-g1', '-fsanitize-coverage=trace-pc,trace-cmp'];

/** Without it, clang leaves out the probe of a block that can be told from others, and its lines would have none. */
const EVERY_BLOCK = '-fsanitize-coverage=no-prune';

const SOURCE = packagePath('native', 'probe.c');
const SIZES = [`-DSLOTS=${SLOTS}`, `-DMOST_EDGES=${MOST_EDGES}`];

export function probeFlags(compiler?: string): string[] {
  return [...FLAGS, ...ifTaken(EVERY_BLOCK, compiler)];
}

/** All that the probes of a build depend on. */
export function probeSettings(): unknown {
  return [probeFlags(), SIZES, PROBED_LIBRARIES.map(firstSlotOf), readFileSync(SOURCE, 'utf8')];
}

/** The object to link into a library, from any folder of `src`. */
export function probeObjectOf(library: string): string {
  return `../probe-${library}.o`;
}

/** `cwd` is a folder of `src`. */
export async function compileProbes(context: ToolContext, cwd: string): Promise<void> {
  for (const library of PROBED_LIBRARIES) {
    const flags = ['-O2', '-fPIC', ...SIZES, `-DFIRST_SLOT=${firstSlotOf(library)}`];
    await runTool(context, [findCompiler() ?? 'cc', ...flags, '-c', SOURCE, '-o', probeObjectOf(library)], {
      cwd,
      fix: `Check the compiler (${aptInstallCommand(['gcc'])}).`,
    });
  }
}
