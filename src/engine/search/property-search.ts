import { givesAny } from '../../inputs/input.ts';
import { type Finding, failuresOf } from '../../model/finding.ts';
import { preferredSkip, type Unsupported } from '../../model/observation.ts';
import { caseDraws, caseNumber, drawCase, type Source } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import { waiverFor } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { findRepeated, type RepeatPattern } from '../cause/repeats.ts';
import { firstTargetOf } from '../findings.ts';
import { refusalOf } from '../refusal.ts';
import { corruptsMemory, type Explanation, type Recheck } from '../replay/recheck.ts';
import type { Scheduler } from '../scheduler.ts';
import { type Suspect, Triage, type TriageSetting } from '../triage/triage.ts';
import { type Evidence, TIMEOUT_SHARE, trialOf, unexplained } from '../trial.ts';
import { cellsOf } from './budget.ts';
import { lanesOf } from './lanes.ts';
import type { ReachSample } from './reach.ts';
import { runBatch } from './run-batch.ts';
import type { Counts } from './tally.ts';
import { nextWave, type Range } from './waves.ts';

const HANG_COST = 8;
/** The search's timeout grows by its own length for each this many vertices that a case may have. */
const VERTICES_PER_TIMEOUT = 2000;
/** A flaky failure costs new workers each time, and cannot be skipped by a pattern. Frequent ones end the search. */
const FLAKY_LIMIT = { times: 8, oneIn: 200 };

export interface SearchSetting extends TriageSetting {
  readonly scheduler: Scheduler;
  readonly runSeed: number;
  /** For all shards together. */
  readonly runs: number;
  readonly source: Source;
  readonly deadline: number;
  readonly sample?: ReachSample | undefined;
  /** Why the property cannot take what the user gave. */
  readonly refusal?: string | undefined;
  readonly screen?: Screen | undefined;
}

/** Sees each failure before it is triaged, for a search that starts without known defects. It may add to `known`. */
export interface Screen {
  /** The repeats that a worker may pass over. */
  narrow(patterns: readonly RepeatPattern[]): readonly RepeatPattern[];
  /** Of the failures of one case, those that no known defect accounts for. */
  unexplained(evidence: readonly Evidence[], target: number): Promise<readonly Evidence[]>;
}

/** How a range ended: what its repeats cost, and the suspect that ended it early. */
interface RangeEnd {
  readonly patterns: readonly RepeatPattern[];
  readonly suspect?: Omit<Suspect, 'executions'>;
  readonly rest?: Range;
}

/**
 * The search of one property on one subject. It goes in waves of batches that run in parallel, and updates its
 * repeat patterns only between waves. So its findings do not depend on the number of workers or on their timing.
 */
export class PropertySearch {
  readonly property: Property;
  readonly subject: Subject;
  readonly triage: Triage;
  readonly counts: readonly Counts[];
  seconds = 0;
  /** Why some case was not meant for this subject. */
  declined: string | undefined;
  /** Clauses that could not be judged on some case, and why. */
  readonly unjudged = new Map<string, string>();
  readonly #setting: SearchSetting;
  /** Why the search did not start, or ended early. */
  #stopped: string | undefined;
  #obstacle: Unsupported | undefined;

  constructor(setting: SearchSetting) {
    this.#setting = setting;
    this.property = setting.property;
    this.subject = setting.subject;
    this.triage = new Triage(setting);
    this.counts = setting.subject.targets.map(() => ({ cases: 0, executed: 0, excluded: 0 }));
  }

  /** Takes over a stored finding that still fails, so that the search does not find it again. */
  async adopt(finding: Finding, checks: readonly Recheck[]): Promise<void> {
    if (!failuresOf(finding).some(({ property }) => property === this.property.id)) return;
    if (finding.shrunk) {
      this.triage.confirmed.add(finding.property === this.property.id ? finding : { ...finding, original: undefined });
      return;
    }
    // An intermittent failure cannot be shrunk.
    if (finding.intermittent) return;
    const evidence = checks
      .flatMap((check) => (check.outcome === 'fails' ? check.evidence : []))
      .find(({ inputs }) => inputs === finding.case.inputs)!;
    const target = firstTargetOf(finding, this.subject);
    const origin = { inputs: evidence.inputs };
    await this.#examine({ evidence, target, origin, executions: 1, tainted: false, resumes: finding });
  }

  /** Triages the case of a known defect that fails in a way which no defect accounts for. */
  async examineUnaccounted({
    replay,
    target,
    evidence: [evidence],
  }: Recheck & Pick<Explanation, 'evidence'>): Promise<void> {
    if (evidence.property !== this.property) return;
    const at = this.subject.targets.indexOf(target);
    const tainted = corruptsMemory(replay);
    await this.#examine({ evidence, target: at, origin: { inputs: evidence.inputs }, executions: 1, tainted });
  }

  /** The names of the known defects that keep the first case from running on a target. */
  blockers(target: number): string[] {
    const { suite, property, runSeed, source, known } = this.#setting;
    const inputs = drawCase(property, caseDraws(property, runSeed, source)(0), source);
    return known[target]!.filter((name) => waiverFor(suite, property, [name]).avoids(inputs));
  }

  /** Why some case could not be run. */
  get unsupported(): string | undefined {
    return this.#stopped ?? this.#obstacle?.reason;
  }

  get executed(): number {
    return this.counts.reduce((total, counts) => total + counts.executed, 0);
  }

  async search(): Promise<void> {
    const { property, runs, source, deadline } = this.#setting;
    const lanes = lanesOf(property, runs, source).map((lane) => ({ lane, planned: 0, seconds: 0 }));
    const open = () => lanes.filter(({ lane, planned }) => planned < lane.runs);
    this.#stopped =
      refusalOf(this.subject, property) ??
      this.#setting.refusal ??
      (open().length > 0 ? undefined : 'its cases fall to other shards');
    for (let isFirst = true; !this.#stopped && open().length > 0; isFirst = false) {
      if (!isFirst && Date.now() > deadline) return;
      // Small cases come first, since a failure is cheapest to shrink there. Against a deadline, lanes share the time.
      const [next] = Number.isFinite(deadline) ? open().sort((left, right) => left.seconds - right.seconds) : open();
      const wave = nextWave(next!.planned, next!.lane);
      const used = this.seconds;
      next!.planned = wave.at(-1)!.to;
      await this.#searchWave(wave, next!.lane.sourceAt({ used, left: (deadline - Date.now()) / 1000 }), isFirst);
      next!.seconds += this.seconds - used;
    }
  }

  async #searchWave(wave: readonly Range[], source: Source, isFirst: boolean): Promise<void> {
    const { scheduler, deadline } = this.#setting;
    const { confirmed, unconfirmed } = this.triage;
    const width = this.subject.targets.length;
    let ranges = wave.map(({ from, to }) => ({ from: from * width, to: to * width }));
    do {
      const before = confirmed.patterns();
      const ends = await Promise.all(
        ranges.map((range) => scheduler.run(this, () => this.#searchRange(range, source, before, isFirst))),
      );
      for (const { patterns } of ends)
        for (const [at, { cost }] of patterns.entries()) confirmed.addCost(at, cost - before[at]!.cost);
      for (const { suspect } of ends)
        if (suspect) await this.#examine({ ...suspect, executions: this.counts[suspect.target]!.executed });
      ranges = ends.flatMap(({ rest }) => (rest && rest.from < rest.to ? [rest] : []));
      if (this.#isTooFlaky()) {
        this.#stopped = `the search stopped after ${unconfirmed.count} failures that no fresh process repeated`;
        unconfirmed.markAllAsNew();
      }
    } while (ranges.length > 0 && !this.#stopped && Date.now() <= deadline);
  }

  #isTooFlaky(): boolean {
    const unconfirmed = this.triage.unconfirmed.count;
    return unconfirmed >= FLAKY_LIMIT.times && unconfirmed * FLAKY_LIMIT.oneIn > this.executed;
  }

  #examine(suspect: Suspect): Promise<void> {
    return this.#setting.scheduler.run(this, () => this.triage.examine(suspect));
  }

  /** The first batch of a search runs even after the deadline. */
  async #searchRange(
    { from: start, to }: Range,
    source: Source,
    before: readonly RepeatPattern[],
    isFirst: boolean,
  ): Promise<RangeEnd> {
    const { suite, property, runSeed, known, deadline, timeout, screen } = this.#setting;
    const hangSeconds =
      timeout *
      TIMEOUT_SHARE.search *
      (1 + (source.graph ? cellsOf(source.graph) : source.maxVertices) / VERTICES_PER_TIMEOUT);
    let patterns = before;
    for (let from = start; from < to && ((isFirst && from === 0) || Date.now() <= deadline); ) {
      const passedOver = screen?.narrow(patterns) ?? patterns;
      const batch = { property: property.id, runSeed, ...source, from, to, known, patterns: passedOver, deadline };
      const { tally, suspect, tainted, unsupported, declined, unjudged } = await runBatch(
        this.#setting,
        batch,
        hangSeconds,
      );
      tally.addTo(this.counts);
      const position = from + tally.position;
      const casesBefore = (at: number) => Math.ceil(at / known.length);
      this.#setting.sample?.add(property, runSeed, source, casesBefore(from), casesBefore(position + 1));
      if (unsupported) this.#obstacle = preferredSkip(this.#obstacle, unsupported);
      this.declined ||= declined;
      for (const [clause, reason] of unjudged ?? []) this.unjudged.set(clause, reason);
      if (!suspect) break;
      const target = position % known.length;
      const index = Math.floor(position / known.length);
      const draw = caseDraws(property, runSeed, source)(index);
      const inputs = drawCase(property, draw, source);
      const origin = { inputs, caseNumber: caseNumber(index, source), ...(!givesAny(source) && { draw }) };
      const seen = unexplained(trialOf(property, inputs, suspect).evidence, waiverFor(suite, property, known[target]!));
      const failing = (await screen?.unexplained(seen, target)) ?? seen;
      const repeated = failing.map(({ failure }) => findRepeated(patterns, failure, property, inputs, target));
      from = position + 1;
      const evidence = failing[repeated.indexOf(-1)];
      if (evidence) return { patterns, suspect: { evidence, target, origin, tainted }, rest: { from, to } };
      const cost = suspect.kind === 'hung' ? HANG_COST : 1;
      patterns = patterns.map((pattern, at) =>
        repeated.includes(at) ? { ...pattern, cost: pattern.cost + cost } : pattern,
      );
    }
    return { patterns };
  }
}
