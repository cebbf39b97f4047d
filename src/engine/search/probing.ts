import type { Instrumented } from '../../subjects/common/subject.ts';
import type { WaveSource } from './choice.ts';

/** One batch in so many runs without probes: as a rule, and once a failure with them was not confirmed. */
const PLAIN_ONE_IN = { usual: 8, doubted: 2 };

/** Shares the batches of one property between the instrumented build and the plain one. */
export class Probing {
  /** The failures of the instrumented build that one try on the plain build did not repeat. */
  unconfirmed = 0;
  readonly #build: Instrumented;
  #batches = 0;

  constructor(build: Instrumented) {
    this.#build = build;
  }

  /**
   * The build for the next batch, if that is not the plain one. Only there can a failure count that comes by chance,
   * after other cases, or only in optimised code.
   */
  next({ choice }: WaveSource): Instrumented | undefined {
    // The corpus is sifted by what it runs.
    if (choice && !choice.aims) return this.#build;
    return ++this.#batches % PLAIN_ONE_IN[this.unconfirmed > 0 ? 'doubted' : 'usual'] === 0 ? undefined : this.#build;
  }
}
