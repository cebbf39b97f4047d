import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { packagePath } from '../../support/package-root.ts';
import { UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { findApt, findProgram } from '../common/programs.ts';
import { type ToolContext, tryTool } from '../common/run-tool.ts';
import { releases } from '../common/settings.ts';
import type { Launch, LibraryFiles, ObtainOptions, Workspace } from '../common/supply.ts';
import { obtainConda } from '../packages/conda.ts';
import { obtainDebian } from '../packages/debian.ts';
import { expandPath } from '../source/origin.ts';

const ADAPTER = packagePath('native', 'adapters', 'scotch-rs');
const DEPENDENCY = /^scotch = .*$/m;

/** The crate `scotch`, built over each width of an unsuffixed Scotch. */
export async function installScotchRs(wanted: string | undefined, options: ObtainOptions): Promise<Launch[]> {
  const { manifest, sources } = crateFor(wanted);
  const libraries = await (findApt() ? obtainDebian(options) : obtainConda(releases().condaFallback, options));
  const name = entryName('scotch-rs', manifest, sources, sourcesIn(ADAPTER), libraries);
  const folder = await cached(name, options, (workspace) => build(workspace, manifest, libraries));
  const version = readFileSync(join(folder, 'version'), 'utf8');
  return libraries.map(({ path }, at) => ({
    command: [join(folder, `adapter-${at}`)],
    env: { LD_LIBRARY_PATH: dirname(path), SCOTCH_RS_VERSION: version, RUST_BACKTRACE: '0' },
  }));
}

/** The adapter's manifest, and the sources of a working copy, so that an edit to them causes a new build. */
function crateFor(wanted: string | undefined): { manifest: string; sources?: string[][] } {
  const manifest = readFileSync(join(ADAPTER, 'Cargo.toml'), 'utf8');
  const dependingOn = (crate: string) => manifest.replace(DEPENDENCY, () => `scotch = ${crate}`);
  if (wanted === undefined) return { manifest };
  if (/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(wanted)) return { manifest: dependingOn(`"=${wanted}"`) };
  const folder = expandPath(wanted);
  if (wanted === '' || !existsSync(join(folder, 'Cargo.toml')))
    throw new UserError(
      `"${wanted}" is neither a version nor a folder with a Cargo.toml.`,
      'Write binding:scotch-rs@0.2.1, or binding:scotch-rs@FOLDER for a working copy of the crate.',
    );
  return { manifest: dependingOn(`{ path = ${JSON.stringify(folder)} }`), sources: sourcesIn(folder) };
}

function sourcesIn(folder: string): string[][] {
  return filesBelow(folder, (entry) => entry.isDirectory() && /^(\.|target$)/.test(entry.name))
    .filter((path) => /\.(rs|toml|c|h)$/.test(path))
    .map((path) => [basename(path), readFileSync(path, 'utf8')]);
}

async function build(workspace: Workspace, manifest: string, libraries: readonly LibraryFiles[]): Promise<string[]> {
  const { scratch, output } = workspace;
  if (!findProgram('cargo'))
    throw new UserError(
      'binding:scotch-rs is built with cargo, which is not on PATH.',
      'Install Rust 1.77 or later with rustup, and libclang: sudo apt-get install libclang-dev',
    );
  workspace.onProgress('Building the crate scotch with cargo');
  cpSync(join(ADAPTER, 'src'), join(scratch, 'src'), { recursive: true });
  writeFileSync(join(scratch, 'Cargo.toml'), manifest);
  await cargo(workspace, ['generate-lockfile']);
  writeFileSync(join(output, 'version'), (await cargo(workspace, ['pkgid', 'scotch'])).replace(/.*[#@:]/, '').trim());
  for (const [at, { path, header }] of libraries.entries()) {
    if (!header) throw new UserError(`${path} has no scotch.h.`, 'Remove its folder from the cache, and run again.');
    // The crate's build script does not notice that the header has changed.
    await cargo(workspace, ['clean', '--release', '--package', 'scotch-sys']);
    const link = ['-L', `native=${dirname(path)}`];
    await cargo(workspace, ['rustc', '--release', '--', ...link], { CPATH: dirname(header) });
    copyFileSync(join(scratch, 'target', 'release', 'scotch-rs-adapter'), join(output, `adapter-${at}`));
  }
  return filesBelow(output);
}

async function cargo(context: ToolContext, args: readonly string[], env: Record<string, string> = {}): Promise<string> {
  const outcome = await tryTool(context, ['cargo', '--quiet', ...args], {
    env: { ...env, CARGO_TARGET_DIR: join(context.scratch, 'target') },
  });
  if (outcome.kind === 'succeeded') return outcome.stdout;
  if (/libclang|'stddef\.h' file not found/.test(outcome.output))
    throw new UserError(
      'The crate scotch reads scotch.h with libclang, which was not found.',
      'Run: sudo apt-get install libclang-dev\nOr set LIBCLANG_PATH to the folder that holds libclang.so.',
    );
  throw new UserError(
    `cargo ${args[0]} failed:\n${outcome.output.trim().split('\n').slice(0, 20).join('\n').replace(/^/gm, '  ')}`,
    'Check that this version of the crate exists and builds, and has the API of 0.2.',
  );
}
