import type { CaseInputs } from '../../inputs/record.ts';
import type { Observation } from '../../model/observation.ts';
import { waiverFor } from '../../property/suite.ts';
import { findRepeated, type RepeatPattern, withRepeat } from '../cause/repeats.ts';
import { strayingOn } from '../siblings.ts';
import type { Doubt } from '../triage/doubts.ts';
import type { Suspect } from '../triage/suspect.ts';
import { type Evidence, TIMEOUT_SHARE, type Trial, trialOf, tryFresh, unexplained } from '../trial.ts';
import { positionAt } from './batch.ts';
import { cellsOf } from './budget.ts';
import { type CaseOrigin, caseFinder, type WaveSource } from './choice.ts';
import type { Harvest } from './harvest.ts';
import { Ration } from './ration.ts';
import { type BatchResult, runBatch } from './run-batch.ts';
import type { SearchSetting } from './setting.ts';
import { endingSweep } from './sweep-end.ts';
import type { Range } from './waves.ts';

/** The search's timeout grows by its own length for each this many vertices that a case may have. */
const VERTICES_PER_TIMEOUT = 2000;
/** Of the failures in one range that only a guess excuses, so many are tried on the mended build. */
const MOST_GUESSES = 16;

export interface RangeEnd {
  /** With what their repeats in this range cost. */
  patterns: readonly RepeatPattern[];
  /** The positions of the cases that known defects touch, which it did not run. */
  readonly apart: number[];
  readonly doubts: Doubt[];
  readonly guesses: Doubt[];
  readonly harvests: Harvest[];
  /** The failure that ended it early, and what is left of it. */
  suspect?: Suspect;
  rest?: Range;
}

/** A case that was drawn again, with all of its failures. */
interface Judged extends Trial {
  readonly target: number;
  readonly origin: CaseOrigin;
}

/** Runs the cases of one range, in one batch after another, up to the first failure that is neither known nor a repeat. */
export class RangeSearch {
  readonly #setting: SearchSetting;
  readonly #source: WaveSource;
  readonly #range: Range;
  readonly #ration: Ration;
  readonly #end: RangeEnd;

  constructor(setting: SearchSetting, source: WaveSource, range: Range, patterns: readonly RepeatPattern[]) {
    this.#setting = setting;
    this.#source = source;
    this.#range = range;
    this.#ration = new Ration(setting.known.length, range);
    this.#end = { patterns, apart: [], doubts: [], guesses: [], harvests: [] };
  }

  /** `count` is given each batch. The first batch of a search runs even after the deadline. */
  async run(isFirst: boolean, count: (batch: BatchResult) => void): Promise<RangeEnd> {
    const { property, runSeed, known, deadline, screen, sample, probing } = this.#setting;
    const probed = probing?.next(this.#source);
    const bed = { ...this.#setting, subject: probed?.subject ?? this.#setting.subject };
    const { to, touched } = this.#range;
    const shared = { property: property.id, runSeed, ...this.#source, to, touched, known, deadline };
    const end = this.#end;
    let { from } = this.#range;
    while (from < to && !end.suspect && ((isFirst && from === 0) || Date.now() <= deadline)) {
      const patterns = screen?.narrow(end.patterns) ?? end.patterns;
      const batch = { ...shared, from, rationed: this.#ration.rationed, patterns };
      const result = await runBatch(bed, batch, this.#hangSeconds());
      const step = from + result.tally.position;
      const casesBefore = (at: number) => Math.ceil(at / known.length);
      if (!touched) sample?.add(property, runSeed, this.#source, casesBefore(from), casesBefore(step + 1));
      this.#ration.deduct((target) => result.tally.get(target, 'avoided'));
      if (result.harvest) end.harvests.push(result.harvest);
      end.apart.push(...result.tally.apart.map((at) => batch.from + at));
      for (const { observation, position } of result.excused ?? [])
        this.#sampleGuess(() => this.#judged(observation, position));
      if (result.suspect) {
        const seen = this.#judged(result.suspect, positionAt(batch, step));
        const judged = probed?.target === seen.target ? await this.#withoutProbes(seen, result) : seen;
        if (judged) await this.#sortOut(judged, result);
      }
      count(result);
      if (!result.suspect) break;
      from = step + 1;
    }
    return end.suspect ? { ...end, rest: { from, to, touched, avoidable: this.#ration.avoidable } } : end;
  }

  /** Decides whether the failure that ended a batch is a known defect, a repeat, a doubt or a suspect. */
  async #sortOut(judged: Judged, { tally, tainted }: BatchResult): Promise<void> {
    const { suite, property, known, screen } = this.#setting;
    const end = this.#end;
    const { target, origin, observation, evidence: all } = judged;
    const { inputs } = origin;
    this.#ration.exhaust(target, endingSweep(this.#setting, known[target]!, all[0]));
    const seen = unexplained(all, waiverFor(suite, property, known[target]!));
    if (seen.length === 0 && all[0]) {
      tally.exclude(target, 'excused');
      this.#sampleGuess(() => judged);
      return this.#ration.charge(observation, target, () => this.#explainers(all[0]!, target));
    }
    const failing = (await screen?.unexplained(seen, target)) ?? seen;
    const repeated = failing.map(({ failure }) => findRepeated(end.patterns, failure, property, inputs, target));
    const evidence = failing[repeated.indexOf(-1)];
    if (!evidence) return this.#chargeRepeats(repeated, inputs, observation);
    const suspect = { evidence, target, origin, tainted, executions: 0 };
    const defects = screen ? [] : strayingOn(this.#setting, evidence, known[target]!);
    if (defects.length === 0) end.suspect = suspect;
    else end.doubts.push({ suspect, defects });
    this.#ration.charge(observation, target, () => defects);
  }

  /** The case is only drawn again while the sample has room. */
  #sampleGuess(judged: () => Judged): void {
    const { suite, subject, property, known, screen } = this.#setting;
    if (screen || !subject.sibling || this.#end.guesses.length >= MOST_GUESSES) return;
    const { target, origin, evidence: all } = judged();
    const { firm } = waiverFor(suite, property, known[target]!);
    const [evidence] = unexplained(all, firm);
    if (!evidence) return;
    const suspect = { evidence, target, origin, tainted: true, executions: 0, outlivesMends: true };
    this.#end.guesses.push({ suspect, defects: this.#explainers(evidence, target) });
  }

  #judged(observation: Observation, position: number): Judged {
    const { property, runSeed, known } = this.#setting;
    const origin = caseFinder(property, runSeed, this.#source)(Math.floor(position / known.length));
    return { target: position % known.length, origin, ...trialOf(property, origin.inputs, observation) };
  }

  /** Probes change the timing and the stack, so an unknown failure with them only counts as the plain build shows it. */
  async #withoutProbes(judged: Judged, { tainted }: BatchResult): Promise<Judged | undefined> {
    const { suite, subject, property, known, probing } = this.#setting;
    const { target, origin, observation, evidence } = judged;
    if (unexplained(evidence, waiverFor(suite, property, known[target]!)).length === 0) return judged;
    const trial = await tryFresh(subject, {
      property,
      inputs: origin.inputs,
      target,
      hangSeconds: this.#hangSeconds(),
    });
    if (trial.evidence.length > 0) return { ...judged, ...trial };
    // Such a hang was only a slow call, unless ranks can wait for each other.
    if (!tainted && (observation.kind !== 'hung' || property.isDistributed)) probing!.unconfirmed++;
    return undefined;
  }

  #explainers(evidence: Evidence, target: number): string[] {
    const { suite, property, known } = this.#setting;
    return known[target]!.filter((name) => unexplained([evidence], waiverFor(suite, property, [name])).length === 0);
  }

  #chargeRepeats(repeated: readonly number[], inputs: CaseInputs, { kind }: Observation): void {
    this.#end.patterns = this.#end.patterns.map((pattern, at) =>
      repeated.includes(at) ? withRepeat(pattern, this.#setting.property, inputs, kind === 'hung') : pattern,
    );
  }

  #hangSeconds(): number {
    const { suite, property, known, timeout, shrinks } = this.#setting;
    const { graph, maxVertices } = this.#source;
    // A hang that is expected is known by its stack. Any other is confirmed with the whole timeout.
    const expectsHangs =
      shrinks?.queue.hasHang || (this.#range.touched && waiverFor(suite, property, known.flat()).mayHang);
    const size = graph ? cellsOf(graph) : maxVertices;
    return timeout * TIMEOUT_SHARE[expectsHangs ? 'knownHang' : 'search'] * (1 + size / VERTICES_PER_TIMEOUT);
  }
}
