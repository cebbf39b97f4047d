import type { ChangedLines } from '../../model/blocks.ts';
import { type Coverage, linesOf } from '../../model/coverage.ts';
import type { Instrumented, Subject } from '../../subjects/common/subject.ts';
import { count, some } from '../../support/words.ts';
import { Probing } from '../search/probing.ts';
import { Atlas } from './atlas.ts';
import { coverageOf } from './coverage.ts';

/** The timeline gets a point when the search has grown by this share, but not more often than so. */
const POINTS = { growth: 0.08, leastSeconds: 0.25 };

/** The instrumented build of one subject, and what a guided run has learnt of it. */
export class Steering {
  readonly build: Instrumented;
  readonly atlas: Atlas;
  readonly #target: string;
  readonly #changed: ChangedLines | undefined;
  /** By the id of the property. */
  readonly #probings = new Map<string, Probing>();
  readonly #timeline: Coverage['timeline'] = [];
  #started = Date.now();
  #timer: NodeJS.Timeout | undefined;

  /** A string says why the subject cannot be steered. */
  static async of(subject: Subject, baseline: string | undefined): Promise<Steering | string> {
    const build = await subject.instrumented?.();
    if (typeof build === 'object') return new Steering(subject, build, await subject.changedLines!(baseline));
    const why = build ?? 'its cases run through an adapter, on a library that the binding chooses';
    const ids = subject.targets.map(({ id }) => id).join(' and ');
    return `--guided cannot steer ${ids}: ${why}. It runs the corpus and then drawn cases, and counts no lines. Grow the corpus on a target that it can steer.`;
  }

  private constructor({ targets }: Subject, build: Instrumented, changed: ChangedLines | undefined) {
    this.build = build;
    this.atlas = new Atlas(build.blocks, changed?.lines);
    this.#target = targets[build.target]!.id;
    this.#changed = changed;
  }

  /** Starts the timeline. */
  start(): void {
    this.#started = Date.now();
    const tick = () => {
      const { seconds } = this.#measure().timeline.at(-1)!;
      this.#timer = setTimeout(tick, 1000 * Math.max(POINTS.leastSeconds, POINTS.growth * seconds)).unref();
    };
    tick();
  }

  /** Ends the timeline. */
  finish(): Coverage {
    clearTimeout(this.#timer);
    return this.#measure();
  }

  probingFor(property: string): Probing {
    this.#probings.set(property, new Probing(this.build));
    return this.#probings.get(property)!;
  }

  get warnings(): string[] {
    const doubted = [...this.#probings].filter(([, { unconfirmed }]) => unconfirmed > 0);
    if (doubted.length === 0) return [];
    const cases = count(
      doubted.reduce((sum, [, { unconfirmed }]) => sum + unconfirmed, 0),
      'case',
    );
    const properties = some(
      doubted.map(([id]) => id),
      5,
      ', ',
    );
    return [
      `${cases} of ${properties} failed on the instrumented build of ${this.#target}, and not on the plain one. If memory is read unset, --sanitize may show it.`,
    ];
  }

  #measure(): Coverage {
    const coverage = coverageOf(this.build.blocks, this.build.reached(), this.#changed);
    const seconds = (Date.now() - this.#started) / 1000;
    this.#timeline.push({ seconds, lines: linesOf(coverage).ran, edges: coverage.edges });
    return { target: this.#target, build: this.build.id, ...coverage, timeline: this.#timeline };
  }
}
