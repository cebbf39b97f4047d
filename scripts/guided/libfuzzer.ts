import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { packagePath } from '../../src/support/package-root.ts';
import { provideParserTools } from '../../src/targets/apt/parser-tools.ts';
import { cached } from '../../src/targets/cache/entry.ts';
import { entryName } from '../../src/targets/cache/location.ts';
import { aptInstallCommand } from '../../src/targets/common/programs.ts';
import { type Command, runTool } from '../../src/targets/common/run-tool.ts';
import type { Snapshot } from '../../src/targets/common/snapshot.ts';
import type { LibraryFiles, ObtainOptions } from '../../src/targets/common/supply.ts';
import { textOf } from '../../src/targets/prebuilt/folders.ts';
import { makefileInclude } from '../../src/targets/source/makefile-include.ts';
import { digestOf, writeSnapshot } from '../../src/targets/source/snapshot.ts';

const HARNESS = packagePath('scripts', 'guided', 'harness.c');
const FIX = `Run: ${aptInstallCommand(['clang', 'libclang-rt-dev'])}`;

/** The harness twice: `fuzzer` on Scotch built for libFuzzer at -O2, and `replayer` on our instrumented library. */
export async function obtainHarness(snapshot: Snapshot, probed: LibraryFiles, options: ObtainOptions) {
  const entry = entryName('libfuzzer', digestOf(snapshot), textOf(HARNESS), probed.path);
  const folder = await cached(entry, options, async (workspace) => {
    workspace.onProgress('Building Scotch for libFuzzer');
    const { scratch, output } = workspace;
    writeSnapshot(snapshot, join(scratch, 'src'));
    for (const name of ['include', 'lib']) mkdirSync(join(scratch, name));
    const overrides = 'CCS = clang\nCFLAGS += -fsanitize=fuzzer-no-link\nLIB = .a\nAR = ar\nARFLAGS = rcs\n';
    writeFileSync(join(scratch, 'src/Makefile.inc'), makefileInclude(snapshot.version, 64) + overrides);
    const env = { ...(await provideParserTools(workspace)), MAKEFLAGS: '' };
    const run = (...command: Command) =>
      runTool(workspace, command, { cwd: join(scratch, 'src/libscotch'), env, fix: FIX });
    await run('make', `-j${availableParallelism()}`, 'VERSION=7', 'RELEASE=0', 'PATCHLEVEL=3', 'scotch');
    const link = (name: string, ...libraries: string[]) =>
      run(
        'clang',
        '-O2',
        '-fsanitize=fuzzer',
        '-I.',
        HARNESS,
        ...libraries,
        '-lm',
        '-pthread',
        '-o',
        join(output, name),
      );
    await link('fuzzer', 'libscotch.a', 'libscotcherr.a');
    await link(
      'replayer',
      `-L${dirname(probed.path)}`,
      `-Wl,-rpath,${dirname(probed.path)}`,
      '-lscotch',
      'libscotcherr.a',
    );
    return [join(output, 'fuzzer'), join(output, 'replayer')];
  });
  return { fuzzer: join(folder, 'fuzzer'), replayer: join(folder, 'replayer') };
}
