import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Block } from '../../src/model/blocks.ts';
import { edgesIn, slotsFor } from '../../src/subjects/probes/reached.ts';
import { REACHED_VARIABLE } from '../../src/targets/coverage/slots.ts';
import { inScratch } from '../support/scratch.ts';

/** A mark for each edge that is run by the programs which `work` starts with `env`. */
export function reachedBy(
  blocks: readonly Block[],
  work: (env: Record<string, string>) => Promise<unknown>,
): Promise<Uint8Array> {
  return inScratch(async (folder) => {
    const file = join(folder, 'reached');
    writeFileSync(file, new Uint8Array(slotsFor(blocks)));
    await work({ [REACHED_VARIABLE]: file });
    return edgesIn(readFileSync(file), blocks);
  });
}

/** Each line that has code, as `FILE:LINE`. */
export function linesIn(blocks: readonly Block[]): Set<string> {
  return new Set(blocks.flatMap(({ file, lines }) => lines.map((line) => `${file}:${line}`)));
}
