import { type Block, EDGES_PER_BLOCK } from '../../model/blocks.ts';
import { newScratchFile } from '../library/worker/scratch-file.ts';

/** The file in which the probes of all processes mark the slots that have run. */
export class ReachedFile {
  readonly #blocks: readonly Block[];
  readonly #file = newScratchFile();
  /** An interrupted run closes its subjects before it makes its report. */
  #last: Uint8Array | undefined;

  constructor(blocks: readonly Block[]) {
    this.#blocks = blocks;
    // Writing to a mapped hole on a full disk would kill a worker with SIGBUS.
    this.#file.write(new Uint8Array(slotsFor(blocks)));
  }

  get path(): string {
    return `/proc/${process.pid}/fd/${this.#file.descriptor}`;
  }

  edges(): Uint8Array {
    return this.#last ?? edgesIn(this.#file.read(slotsFor(this.#blocks)), this.#blocks);
  }

  close(): void {
    if (this.#last) return;
    this.#last = this.edges();
    this.#file.close();
  }
}

/** The size of the file in which the probes mark these blocks. */
export function slotsFor(blocks: readonly Block[]): number {
  return blocks.at(-1)!.slot + EDGES_PER_BLOCK;
}

/** For each edge, its mark in that file. */
export function edgesIn(marks: Uint8Array, blocks: readonly Block[]): Uint8Array {
  const edges = new Uint8Array(EDGES_PER_BLOCK * blocks.length);
  for (const [number, { slot }] of blocks.entries())
    for (let at = 0; at < EDGES_PER_BLOCK; at++) edges[EDGES_PER_BLOCK * number + at] = marks[slot + at]!;
  return edges;
}
