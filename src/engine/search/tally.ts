export interface Counts {
  /** The cases that were drawn. */
  cases: number;
  /** Run and judged. */
  executed: number;
  /** The cases that were not run, or had a clause waived, because of a defect that we already have. */
  excluded: number;
}

const POSITION = 0;
const TAINTS = 1;
const FIRST_TARGET = 2;
const COUNTS: readonly (keyof Counts)[] = ['cases', 'executed', 'excluded'];

/** How far a batch has come. In a worker its cells are shared with the supervisor, so they survive a crash. */
export class Tally {
  readonly #cells: Int32Array;

  static cellsFor(targets: number): number {
    return FIRST_TARGET + COUNTS.length * targets;
  }

  constructor(cells: Int32Array) {
    this.#cells = cells;
  }

  /** The position of the case in progress, counted from the start of the batch. */
  get position(): number {
    return this.#cells[POSITION]!;
  }

  set position(position: number) {
    this.#cells[POSITION] = position;
  }

  /** How many failures were skipped as repeats or were known overruns. Each may have corrupted the heap. */
  get taints(): number {
    return this.#cells[TAINTS]!;
  }

  set taints(taints: number) {
    this.#cells[TAINTS] = taints;
  }

  add(target: number, count: keyof Counts, amount = 1): void {
    this.#cells[this.#cell(target, count)]! += amount;
  }

  addTo(totals: readonly Counts[]): void {
    for (const [target, total] of totals.entries()) {
      for (const count of COUNTS) total[count] += this.#cells[this.#cell(target, count)]!;
    }
  }

  #cell(target: number, count: keyof Counts): number {
    return FIRST_TARGET + COUNTS.length * target + (count === 'cases' ? 0 : count === 'executed' ? 1 : 2);
  }
}
