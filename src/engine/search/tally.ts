export interface Counts {
  /** The cases that were drawn. */
  cases: number;
  /** Run and judged. */
  executed: number;
  /** The cases that were not run, or had a clause waived, because of a defect that we already have. */
  excluded: number;
  /** Of those, the ones that a known defect kept from running, and the ones that it failed. */
  avoided: number;
  excused: number;
}

/** The most positions in a batch. */
const MOST_POSITIONS = 4096;

const POSITION = 0;
const TAINTS = 1;
/** A bit for each position. */
const SET_APART = 2;
const FIRST_TARGET = SET_APART + MOST_POSITIONS / 32;
const COUNTS: readonly (keyof Counts)[] = ['cases', 'executed', 'excluded', 'avoided', 'excused'];
/** Each target's counts are followed by a bit for each clause. Clauses past these share their bits. */
const CLAUSE_CELLS = 2;
const TARGET_CELLS = COUNTS.length + CLAUSE_CELLS;

export function noCounts(): Counts {
  return { cases: 0, executed: 0, excluded: 0, avoided: 0, excused: 0 };
}

/** How far a batch has come. In a worker its cells are shared with the supervisor, so they survive a crash. */
export class Tally {
  readonly #cells: Int32Array;

  static cellsFor(targets: number): number {
    return FIRST_TARGET + TARGET_CELLS * targets;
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

  /** Leaves the case in progress for a throw-away worker. */
  setApart(): void {
    this.#cells[SET_APART + (this.position >> 5)]! |= 1 << this.position;
  }

  /** The positions of the cases that were set apart, counted from the start of the batch. */
  get apart(): number[] {
    const positions = Array.from({ length: this.position + 1 }, (_, position) => position);
    return positions.filter((position) => this.#cells[SET_APART + (position >> 5)]! & (1 << position));
  }

  /** Counts a case that is not judged in full. */
  exclude(target: number, why: 'avoided' | 'excused' | 'repeat'): void {
    this.add(target, 'excluded');
    if (why !== 'repeat') this.add(target, why);
  }

  /** Notes that a clause, given by its place in the property, has judged a case and was not excused. */
  setJudged(target: number, clause: number): void {
    this.#cells[this.#clauseCell(target, clause)]! |= 1 << clause;
  }

  hasJudged(target: number, clause: number): boolean {
    return (this.#cells[this.#clauseCell(target, clause)]! & (1 << clause)) !== 0;
  }

  add(target: number, count: keyof Counts, amount = 1): void {
    this.#cells[this.#cell(target, count)]! += amount;
  }

  get(target: number, count: keyof Counts): number {
    return this.#cells[this.#cell(target, count)]!;
  }

  addTo(totals: readonly Counts[]): void {
    for (const [target, total] of totals.entries()) {
      for (const count of COUNTS) total[count] += this.get(target, count);
    }
  }

  #cell(target: number, count: keyof Counts): number {
    return FIRST_TARGET + TARGET_CELLS * target + COUNTS.indexOf(count);
  }

  #clauseCell(target: number, clause: number): number {
    return FIRST_TARGET + TARGET_CELLS * target + COUNTS.length + ((clause >> 5) % CLAUSE_CELLS);
  }
}
