import { readFileSync, realpathSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Block } from '../../model/blocks.ts';
import { UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { buildSettings } from '../common/settings.ts';
import type { LibraryFiles, ObtainOptions, Probes, Workspace } from '../common/supply.ts';
import { BLOCKS_FORMAT, readBlocks } from '../coverage/blocks.ts';
import { compileCounters, probeSettings } from '../coverage/probes.ts';
import { describePath } from '../prebuilt/describe.ts';
import { installWithCmake } from './cmake.ts';
import { buildSource, sourceToBuild } from './obtain-source.ts';
import type { BuiltSpec, CmakeSpec } from './origin.ts';
import { readSource } from './read-source.ts';
import { findSanitizerRuntime, sanitizerFlags } from './sanitizer.ts';
import { digestOf } from './snapshot.ts';

export interface Probed {
  /** The same for builds of one source with the same flags. */
  readonly id: string;
  readonly library: LibraryFiles;
  /** In the order of their slots. */
  readonly blocks: Block[];
  readonly probes: Omit<Probes, 'reachedFile'>;
}

export interface ProbedConfig {
  /** CMake's options choose their own. */
  readonly width: number;
  /** For PT-Scotch, as the plain build was given them. */
  readonly mpicc?: string;
  readonly mpiVariables?: Readonly<Record<string, string>>;
}

const BLOCKS = 'blocks.json';
const SLOTS = 'slots.bin';
const COUNTERS = 'counters.so';

/** One width of a source, with a probe in each basic block. */
export async function obtainProbed(
  spec: BuiltSpec | CmakeSpec,
  config: ProbedConfig,
  options: ObtainOptions,
): Promise<Probed> {
  const prefix =
    spec.kind === 'cmake'
      ? await installWithCmake(spec, options, { ...config, probed: true })
      : await buildWithProbes(spec, config, options);
  const library = (await describePath(prefix, options)).libraries[0]!;
  const entry = entryName('blocks', prefix, BLOCKS_FORMAT, probeSettings());
  const folder = await cached(entry, options, (workspace) => describeProbes(workspace, dirname(library.path)));
  const sanitizer = spec.kind !== 'cmake' && spec.sanitize && (await findSanitizerRuntime());
  return {
    id: basename(dirname(prefix)),
    library: { ...library, ...(sanitizer && { sanitizer }) },
    blocks: JSON.parse(readFileSync(join(folder, BLOCKS), 'utf8')),
    probes: { slotsFile: join(folder, SLOTS), counters: join(folder, COUNTERS) },
  };
}

async function describeProbes(workspace: Workspace, libraries: string): Promise<string[]> {
  const { output } = workspace;
  const blocks = await readBlocks(workspace, libraries);
  if (blocks.length === 0)
    throw new UserError('No probe was found in the code that its source gives on this processor.', 'Use x86-64.');
  await writeFile(join(output, BLOCKS), JSON.stringify(blocks));
  await writeFile(
    join(output, SLOTS),
    Uint32Array.from(blocks, ({ slot }) => slot),
  );
  await compileCounters(workspace, join(output, COUNTERS));
  return filesBelow(output);
}

async function buildWithProbes(spec: BuiltSpec, { width, mpicc }: ProbedConfig, options: ObtainOptions) {
  const { snapshot, name } = sourceToBuild(spec, await readSource(spec, options));
  const sanitize = spec.sanitize === true;
  const settings = [
    buildSettings(),
    probeSettings(),
    width,
    sanitize && sanitizerFlags(),
    mpicc && realpathSync(mpicc),
  ];
  return cached(entryName(`probed-${snapshot.version}`, digestOf(snapshot), settings), options, (workspace) =>
    buildSource(workspace, snapshot, name, { sanitize, mpicc, probed: width }),
  );
}
