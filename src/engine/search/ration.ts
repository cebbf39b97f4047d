import type { Observation } from '../../model/observation.ts';
import type { Range } from './waves.ts';

/** How many hangs of one defect are waited for on one target, in a range of touched cases. */
const HANGS = { least: 3, perCase: 1 / 100 };

/** The known defects whose cases are not run on one target, and how many such cases may still be left out. */
export interface Rationed {
  readonly defects: readonly string[];
  readonly most: number;
}

/** Counts the hangs of known defects in one range. Past its ration, the cases that a defect touches are not run. */
export class Ration {
  readonly #targets: { defects: string[]; most: number; readonly hangs: Map<string, number> }[];
  readonly #mostHangs: number;

  constructor(targets: number, { from, to, avoidable = 0 }: Range) {
    this.#targets = Array.from({ length: targets }, () => ({ defects: [], most: avoidable, hangs: new Map() }));
    this.#mostHangs = HANGS.least + (HANGS.perCase * (to - from)) / targets;
  }

  get rationed(): Rationed[] {
    return this.#targets.map(({ defects, most }) => ({ defects, most }));
  }

  /** What every target may still leave out. */
  get avoidable(): number {
    return Math.min(...this.#targets.map(({ most }) => most));
  }

  /** Takes note of the cases that a batch has left out on each target. */
  deduct(avoidedOn: (target: number) => number): void {
    for (const [at, target] of this.#targets.entries()) target.most -= avoidedOn(at);
  }

  /** Leaves out all further cases that these defects touch. */
  exhaust(at: number, defects: readonly string[]): void {
    if (defects.length === 0) return;
    this.#targets[at]!.most = Number.POSITIVE_INFINITY;
    this.#targets[at]!.defects.push(...defects);
  }

  /** Takes note of a failure that some defects may account for. They are only looked up if it was dear. */
  charge(observation: Observation, at: number, defects: () => readonly string[]): void {
    if (observation.kind === 'unsupported' || (observation.kind === 'returned' && !observation.lacksRanks)) return;
    // After a failing allocation, the cases left out would be the other allocations of the sweep, which do not hang.
    if (observation.kind === 'hung' && observation.firstError) return;
    const target = this.#targets[at]!;
    // An adapter or an MPI job takes seconds to start again, so there one death uses up the ration.
    const isRestart = observation.kind === 'returned' || observation.inAdapter || observation.rank !== undefined;
    if (isRestart) target.most = Number.POSITIVE_INFINITY;
    else if (observation.kind === 'crashed' && !observation.isRecursion) return;
    for (const name of defects()) {
      target.hangs.set(name, (target.hangs.get(name) ?? 0) + 1);
      if (isRestart || target.hangs.get(name)! >= this.#mostHangs) target.defects.push(name);
    }
  }
}
