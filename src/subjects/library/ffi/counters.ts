import { readFileSync } from 'node:fs';
import koffi, { type LibraryHandle } from 'koffi';
import { EDGES_PER_BLOCK, type Ran } from '../../../model/blocks.ts';
import type { LibraryFiles, Probes } from '../../../targets/common/supply.ts';
import { COUNTERS_SYMBOL, MOST_EDGES, REACHED_VARIABLE, SLOTS } from '../../../targets/coverage/slots.ts';
import { addressOf } from './libc.ts';

/** Where the members of the structure in native/probe.c start, in cells. */
const AT = {
  firstWatched: 0,
  watchedSlots: 1,
  gap: 2,
  sides: 3,
  steps: 5,
  edgeCount: 6,
  edges: 7,
  isListed: 7 + MOST_EDGES,
};
const WIDEST_GAP = 2 ** 32 - 1;

/** Reads what the probes of an instrumented library have counted in this process. */
export class Counters {
  /** It would be unloaded if its handle were collected. */
  readonly #library: LibraryHandle;
  readonly #cells: Uint32Array;
  readonly #sides: Float32Array;
  readonly #isListed: Uint8Array;
  readonly #slots: Uint32Array;
  /** By a block's first slot over 4: its number, plus 1. */
  readonly #numbers: Uint32Array;
  readonly #edges = new Uint32Array(MOST_EDGES);

  /** To be called before the libraries are loaded, since their probes then look for the counters and for their file. */
  static before(libraries: readonly LibraryFiles[]): Counters | undefined {
    const probes = libraries.find((files) => files.probes)?.probes;
    return probes && new Counters(probes);
  }

  private constructor({ counters, slotsFile, reachedFile }: Probes) {
    process.env[REACHED_VARIABLE] = reachedFile;
    this.#library = koffi.load(counters, { global: true });
    const slots = new Uint32Array(new Uint8Array(readFileSync(slotsFile)).buffer);
    const memory = koffi.view(addressOf(this.#library, COUNTERS_SYMBOL)!, 4 * AT.isListed + SLOTS);
    this.#cells = new Uint32Array(memory, 0, AT.isListed);
    this.#sides = new Float32Array(memory, 4 * AT.sides, 2);
    this.#isListed = new Uint8Array(memory, 4 * AT.isListed);
    this.#slots = slots;
    this.#numbers = new Uint32Array(slots.at(-1)! / EDGES_PER_BLOCK + 1);
    for (const [number, slot] of slots.entries()) this.#numbers[slot / EDGES_PER_BLOCK] = number + 1;
  }

  /** Has the comparisons of a block measured, until the next `take`. */
  watch(block: number): void {
    this.#cells[AT.firstWatched] = this.#slots[block]!;
    this.#cells[AT.watchedSlots] = (this.#slots[block + 1] ?? SLOTS) - this.#slots[block]!;
  }

  /** What has run since the last call. The next call writes over its edges. */
  take(): Ran {
    const cells = this.#cells;
    const count = Math.min(cells[AT.edgeCount]!, MOST_EDGES);
    let length = 0;
    for (let at = 0; at < count; at++) {
      const slot = cells[AT.edges + at]!;
      const number = this.#numbers[slot >>> 2];
      if (number) this.#edges[length++] = EDGES_PER_BLOCK * (number - 1) + (slot & 3);
      this.#isListed[slot] = 0;
    }
    const sides = [this.#sides[0]!, this.#sides[1]!] as const;
    const ran = { edges: this.#edges.subarray(0, length), steps: cells[AT.steps]!, gap: cells[AT.gap]!, sides };
    cells.fill(0, 0, AT.edges);
    cells[AT.gap] = WIDEST_GAP;
    return ran;
  }
}
