import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { packagePath } from '../../support/package-root.ts';
import { UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { aptInstallCommand, findCompiler } from '../common/programs.ts';
import { tryTool } from '../common/run-tool.ts';
import type { ObtainOptions, Workspace } from '../common/supply.ts';
import { scotchLibraryAt } from './discover.ts';
import { namesIn } from './folders.ts';
import { inspect, type Library, roleOf } from './inspect.ts';
import { rejectionError } from './rejections.ts';
import { loadHandlesFromTable } from './relocations.ts';

const LAYERS = 'scotchmetis(v\\d)?|esmumps';
const PARALLEL = 'ptscotch(parmetis(v\\d)?)?';
const FIX =
  'Build it again with cmake -DCMAKE_POSITION_INDEPENDENT_CODE=ON or -DBUILD_SHARED_LIBS=ON, or with -fPIC in CFLAGS.';

/** A shared library with the very code of a static libscotch. Its compatibility libraries are linked beside it. */
export async function linkArchive(archive: string, options: ObtainOptions): Promise<Library> {
  const shared = join(await linkAll([archive, ...archivesBeside(archive, LAYERS)], [], options), sharedName(archive));
  const linked = inspect(shared);
  const role = linked.kind === 'library' ? roleOf(linked) : 'unrelated';
  if (role === 'accessory' || role === 'unrelated') throw rejectionError(archive, role);
  // The headers lie with the archive.
  return { ...scotchLibraryAt(shared), folder: dirname(archive), archive };
}

/** The folder with the shared forms of the PT-Scotch archives that lie beside a static libscotch. */
export function linkParallelArchives(scotch: string, options: ObtainOptions): Promise<string> {
  return linkAll(archivesBeside(scotch, PARALLEL), [scotch], options);
}

/** Those whose names end alike, as `libscotch_64.a` and `libesmumps_64.a` do. */
function archivesBeside(archive: string, stems: string): string[] {
  const ending = basename(archive).replace(/^libscotch/, '');
  const stem = new RegExp(`^lib(${stems})$`);
  return namesIn(dirname(archive))
    .filter((name) => name.endsWith(ending) && stem.test(name.slice(0, -ending.length)))
    .map((name) => join(dirname(archive), name))
    .filter((path) => inspect(path).kind === 'archive');
}

/** `beneath` goes into libptscotch, whose code reaches the data of libscotch at a fixed distance. */
function linkAll(archives: readonly string[], beneath: readonly string[], options: ObtainOptions): Promise<string> {
  const streams = packagePath('native', 'standard-streams.c');
  const contents = [streams, ...archives, ...beneath].map((file) => [
    basename(file),
    createHash('sha256').update(readFileSync(file)).digest('hex'),
  ]);
  return cached(entryName('static', contents), options, async (workspace) => {
    for (const archive of archives) {
      workspace.onProgress(`Linking ${archive}`);
      await link(
        workspace,
        /^libptscotch(?![a-z])/.test(basename(archive)) ? [archive, ...beneath] : [archive],
        streams,
      );
    }
    return filesBelow(workspace.output);
  });
}

async function link(workspace: Workspace, archives: readonly string[], streams: string): Promise<void> {
  const compiler = findCompiler();
  const archive = archives[0]!;
  if (!compiler)
    throw new UserError(
      `${archive} is a static library, and there is no compiler to link it.`,
      `Run: ${aptInstallCommand(['gcc'])}`,
    );
  const inputs = archives.map((one) => rewritten(one, workspace));
  // As in a program, the library's calls of its own routines stay within it.
  const whole = ['-Wl,-Bsymbolic,--allow-multiple-definition,--whole-archive', ...inputs, '-Wl,--no-whole-archive'];
  const product = join(workspace.output, sharedName(archive));
  const outcome = await tryTool(workspace, [
    compiler,
    '-shared',
    '-fPIC',
    '-o',
    product,
    streams,
    ...whole,
    '-lm',
    '-ldl',
    '-pthread',
  ]);
  if (outcome.kind === 'succeeded') return;
  const message = outcome.output.split('\n').slice(0, 3).join('\n  ').replaceAll(`${workspace.scratch}/`, '');
  if (/recompile with -fPI[CE]|when making a shared object/.test(outcome.output))
    throw new UserError(
      `${archive} was compiled to lie at a fixed place in a program, so it cannot be loaded:\n  ${message}`,
      FIX,
    );
  throw new UserError(
    `${archive} cannot be linked:\n  ${message}`,
    'Check that it is whole and was built for this machine.',
  );
}

/** A copy, if there is anything to change in it. */
function rewritten(archive: string, { scratch }: Workspace): string {
  const bytes = readFileSync(archive);
  if (!bytes.includes('ompi_') || bytes.toString('latin1', 0, 7) !== '!<arch>') return archive;
  try {
    loadHandlesFromTable(bytes);
  } catch (error) {
    throw error instanceof RangeError ? rejectionError(archive, 'damaged') : error;
  }
  writeFileSync(join(scratch, basename(archive)), bytes);
  return join(scratch, basename(archive));
}

function sharedName(archive: string): string {
  return `${basename(archive, '.a')}.so`;
}
