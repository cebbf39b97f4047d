import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/support/package-root.ts';

/** A coloring clash on one edge, as the first release stored it. Never rewrite it: users hold such files. */
export const FORMAT_1 = readFileSync(packagePath('test', 'released', 'format-1', 'replay.json'), 'utf8');

/** A release with the coloring defect, and the one that fixed it. */
export const FAULTY = 'conda:7.0.10';
export const MENDED = 'conda:7.0.11';

export const LONE_VERTEX = { inputs: { graph: { base: 0, neighbours: [[]] }, seed: 0 } };

export function replayText(changes: object): string {
  return JSON.stringify({ ...JSON.parse(FORMAT_1), ...changes });
}

export function put(folder: string, name: string, content: string | Uint8Array): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
