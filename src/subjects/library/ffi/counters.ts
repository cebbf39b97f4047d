import koffi from 'koffi';
import { EDGES_PER_BLOCK, type Ran } from '../../../model/blocks.ts';
import type { LibraryFiles } from '../../../targets/common/supply.ts';
import { COUNTERS_SYMBOL, MOST_EDGES, REACHED_VARIABLE, SLOTS } from '../../../targets/coverage/slots.ts';
import { addressOf } from './libc.ts';

/** Where the members of the structure in native/probe.c start. */
const AT = { edgeCount: 0, edges: 1, counts: 1 + MOST_EDGES };

/** Reads what the probes of an instrumented library have counted in this process. */
export class Counters {
  readonly #path: string;
  /** By a block's first slot over 4: its number, plus 1. */
  readonly #numbers: Uint32Array;
  readonly #edges: Uint32Array;
  #cells: Uint32Array | undefined;

  /** To be called before the libraries are loaded, since that is when the probes look for their file. */
  static of(libraries: readonly LibraryFiles[]): Counters | undefined {
    const { path, probes } = libraries.find((files) => files.probes) ?? {};
    if (!probes) return undefined;
    process.env[REACHED_VARIABLE] = probes.reachedFile;
    return new Counters(path!, probes.slots);
  }

  private constructor(path: string, slots: Uint32Array) {
    this.#path = path;
    this.#numbers = new Uint32Array(slots.at(-1)! / EDGES_PER_BLOCK + 1);
    this.#edges = new Uint32Array(MOST_EDGES);
    for (const [number, slot] of slots.entries()) this.#numbers[slot / EDGES_PER_BLOCK] = number + 1;
  }

  /** What has run since the last call. The next call writes over its edges. */
  take(): Ran {
    this.#cells ??= new Uint32Array(
      koffi.view(addressOf(koffi.load(this.#path), COUNTERS_SYMBOL)!, 4 * (AT.counts + SLOTS)),
    );
    const cells = this.#cells;
    const count = Math.min(cells[AT.edgeCount]!, MOST_EDGES);
    let length = 0;
    let steps = 0;
    for (let at = 0; at < count; at++) {
      const slot = cells[AT.edges + at]!;
      const number = this.#numbers[slot >>> 2];
      if (number) this.#edges[length++] = EDGES_PER_BLOCK * (number - 1) + (slot & 3);
      steps += cells[AT.counts + slot]!;
      cells[AT.counts + slot] = 0;
    }
    cells[AT.edgeCount] = 0;
    return { edges: this.#edges.subarray(0, length), steps };
  }
}
