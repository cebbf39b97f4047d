import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Block } from '../../model/blocks.ts';
import { UserError } from '../../support/user-error.ts';
import { cached } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { buildSettings } from '../common/settings.ts';
import type { LibraryFiles, ObtainOptions } from '../common/supply.ts';
import { BLOCKS_FORMAT, readBlocks } from '../coverage/blocks.ts';
import { probeSettings } from '../coverage/probes.ts';
import { describeFiles } from '../prebuilt/describe.ts';
import { buildSource, sourceToBuild } from './obtain-source.ts';
import type { BuiltSpec } from './origin.ts';
import { readSource } from './read-source.ts';
import { sanitizerFlags } from './sanitizer.ts';
import { digestOf } from './snapshot.ts';

const LIBRARIES = 'int64/lib';
const BLOCKS = 'blocks.json';

/** The 64-bit library of a source, with a probe in each basic block, and those blocks in the order of their slots. */
export async function obtainProbed(
  spec: BuiltSpec,
  options: ObtainOptions,
): Promise<{ id: string; library: LibraryFiles; blocks: Block[] }> {
  const { snapshot, name } = sourceToBuild(spec, await readSource(spec, options));
  const sanitize = spec.sanitize === true;
  const settings = [buildSettings(), probeSettings(), BLOCKS_FORMAT, sanitize && sanitizerFlags()];
  const entry = entryName(`probed-${snapshot.version}`, digestOf(snapshot), settings);
  const folder = await cached(entry, options, async (workspace) => {
    const made = await buildSource(workspace, snapshot, name, { sanitize, probed: true });
    const blocks = await readBlocks(workspace, join(workspace.output, LIBRARIES));
    if (blocks.length === 0)
      throw new UserError(`No probe was found in the code that ${name} gives on this processor.`, 'Use x86-64.');
    await writeFile(join(workspace.output, BLOCKS), JSON.stringify(blocks));
    return [...made, join(workspace.output, BLOCKS)];
  });
  const [library] = await describeFiles([join(folder, LIBRARIES, 'libscotch.so')], options);
  return { id: entry, library: library!, blocks: JSON.parse(readFileSync(join(folder, BLOCKS), 'utf8')) };
}
