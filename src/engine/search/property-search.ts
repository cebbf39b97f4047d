import { type Finding, failuresOf } from '../../model/finding.ts';
import { preferredSkip, type Unsupported } from '../../model/observation.ts';
import type { Property } from '../../property/property.ts';
import { waiverFor } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { firstTargetOf } from '../findings.ts';
import { refusalOf } from '../refusal.ts';
import { corruptsMemory, type Explanation, type Recheck } from '../replay/recheck.ts';
import { isMendedReport, strayingOn } from '../siblings.ts';
import { type Doubt, Doubts } from '../triage/doubts.ts';
import { GRACE_MILLISECONDS, type Suspect } from '../triage/suspect.ts';
import { Triage } from '../triage/triage.ts';
import { caseFinder, type WaveSource } from './choice.ts';
import { type Lane, lanesOf } from './lanes.ts';
import type { BatchResult } from './run-batch.ts';
import { type RangeEnd, RangeSearch } from './search-range.ts';
import type { SearchSetting } from './setting.ts';
import { type Counts, noCounts } from './tally.ts';
import { type Range, touchedRanges } from './waves.ts';

/** Touched cases wait for the end of their lane, since an adapter or an MPI job is slow to start, or until so many do. */
const MOST_WAITING = 4096;
/** How many touched cases are drawn again, to tell what share of them some defects touch. */
const SHARE_SAMPLE = 256;
/** A flaky failure costs new workers each time, and cannot be skipped by a pattern. Frequent ones end the search. */
const FLAKY_LIMIT = { times: 8, oneIn: 200 };

/** How far a lane has come. */
interface Progress {
  readonly lane: Lane;
  planned: number;
  seconds: number;
  /** The positions of its touched cases that have not run. */
  readonly waiting: number[];
  /** The cases up to here have none that waits. */
  cleared: number;
}

/**
 * The search of one property on one subject. It goes in waves of batches that run in parallel, and updates its
 * repeat patterns only between waves. So its findings do not depend on the number of workers or on their timing.
 */
export class PropertySearch {
  readonly property: Property;
  readonly subject: Subject;
  readonly triage: Triage;
  readonly doubts: Doubts;
  readonly counts: readonly Counts[];
  seconds = 0;
  /** Why some case was not meant for this subject. */
  declined: string | undefined;
  /** Clauses that could not be judged on some case, and why. */
  readonly unjudged = new Map<string, string>();
  /** For each target, the clauses that every case so far has skipped, not reached, or had excused. */
  readonly neverJudged: readonly Set<string>[];
  readonly ranksRun = new Set<number>();
  readonly #setting: SearchSetting;
  /** Why the search did not start, or ended early. */
  #stopped: string | undefined;
  #obstacle: Unsupported | undefined;
  /** How many cases known defects have touched. */
  #touched = 0;

  constructor(setting: SearchSetting) {
    this.#setting = setting;
    this.property = setting.property;
    this.subject = setting.subject;
    this.triage = new Triage(setting);
    this.doubts = new Doubts({ ...setting, giveUpAt: setting.deadline + GRACE_MILLISECONDS });
    this.counts = setting.subject.targets.map(noCounts);
    this.neverJudged = this.counts.map(() => new Set(this.property.clauses.map(([name]) => name)));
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
    const suspect = {
      evidence,
      target: at,
      origin: { inputs: evidence.inputs },
      executions: 1,
      tainted: corruptsMemory(replay),
    };
    const defects = strayingOn(this.#setting, evidence, this.#setting.known[at]!);
    await (defects.length > 0 ? this.#settle([{ suspect, defects }], () => this.#touched) : this.#examine(suspect));
  }

  /** The names of the known defects that keep the first case from running on a target. */
  blockers(target: number): string[] {
    const { suite, property, runSeed, source, known } = this.#setting;
    const inputs = caseFinder(property, runSeed, source)(0).inputs;
    return known[target]!.filter((name) => waiverFor(suite, property, [name]).touches(inputs));
  }

  /** Why some case could not be run. */
  get unsupported(): string | undefined {
    return this.#stopped ?? this.#obstacle?.reason;
  }

  get executed(): number {
    return this.counts.reduce((total, counts) => total + counts.executed, 0);
  }

  /** Its share of the scheduler's time. */
  get weight(): number {
    return this.#setting.guide?.weight ?? 1;
  }

  async search(): Promise<void> {
    const { property, deadline } = this.#setting;
    const lanes = lanesOf(this.#setting).map(
      (lane): Progress => ({ lane, planned: 0, seconds: 0, waiting: [], cleared: 0 }),
    );
    const open = () => lanes.filter(({ lane, planned }) => planned < lane.runs);
    const used = ({ seconds, lane: { share = 1 } }: Progress) => seconds / share;
    this.#stopped =
      refusalOf(this.subject, property) ??
      this.#setting.refusal ??
      (open().length > 0 ? undefined : 'its cases fall to other shards');
    for (let isFirst = true; !this.#stopped && open().length > 0; isFirst = false) {
      if (!isFirst && Date.now() > deadline) return;
      // Small cases come first, since a failure is cheapest to shrink there. Against a deadline, lanes share the time.
      const [next] = Number.isFinite(deadline) ? open().sort((left, right) => used(left) - used(right)) : open();
      await this.#advance(next!, isFirst);
    }
  }

  /** Runs the next wave of a lane. */
  async #advance(progress: Progress, isFirst: boolean): Promise<void> {
    const { deadline } = this.#setting;
    const { lane, waiting } = progress;
    const used = this.seconds;
    const { ranges, source, learn } = lane.next(progress.planned, { used, left: (deadline - Date.now()) / 1000 });
    const width = this.subject.targets.length;
    progress.planned = ranges.at(-1)!.to;
    const ofTargets = ranges.map(({ from, to }) => ({ from: from * width, to: to * width }));
    const ends = await this.#searchWave(ofTargets, source, isFirst);
    for (const { apart } of ends) waiting.push(...apart);
    const canWait = !Number.isFinite(deadline) && !source.choice && waiting.length < MOST_WAITING;
    if (!canWait || progress.planned >= lane.runs) {
      const positions = waiting.splice(0).sort((left, right) => left - right);
      const touched = touchedRanges(positions, progress.planned - progress.cleared, lane);
      ends.push(...(await this.#searchTouched(touched, source, isFirst)));
      progress.cleared = progress.planned;
    }
    learn?.(ends.flatMap(({ harvests }) => harvests));
    progress.seconds += this.seconds - used;
  }

  async #searchWave(wave: readonly Range[], source: WaveSource, isFirst: boolean): Promise<RangeEnd[]> {
    const { scheduler, deadline } = this.#setting;
    const { confirmed, unconfirmed } = this.triage;
    const all: RangeEnd[] = [];
    let ranges = wave;
    do {
      const before = confirmed.patterns(this.executed);
      const searchRange = (range: Range) =>
        new RangeSearch(this.#setting, source, range, before).run(isFirst, (batch) => this.#count(batch));
      const ends = await Promise.all(ranges.map((range) => scheduler.run(this, () => searchRange(range))));
      for (const { patterns } of ends)
        for (const [at, after] of patterns.entries()) confirmed.absorb(at, before[at]!, after);
      for (const { suspect } of ends) if (suspect) await this.#examineFound(suspect);
      all.push(...ends);
      ranges = ends.flatMap(({ rest }) => (rest && rest.from < rest.to ? [rest] : []));
      if (this.#isTooFlaky()) {
        this.#stopped = `the search stopped after ${unconfirmed.count} failures that no fresh process repeated`;
        unconfirmed.markAllAsNew();
      }
    } while (ranges.length > 0 && !this.#stopped && Date.now() <= deadline);
    return all;
  }

  /** Runs the cases that known defects touch, and settles the doubts that they raise. */
  async #searchTouched(ranges: readonly Range[], source: WaveSource, isFirst: boolean): Promise<RangeEnd[]> {
    const { suite, property, runSeed, known } = this.#setting;
    const ends = await this.#searchWave(ranges, source, isFirst);
    const positions = ranges.flatMap(({ touched }) => touched!);
    this.#touched += positions.length / known.length;
    const casesOf = (defects: readonly string[]) => {
      const caseAt = caseFinder(property, runSeed, source);
      const sample = positions.slice(0, SHARE_SAMPLE).map((at) => caseAt(Math.floor(at / known.length)).inputs);
      const meeting = sample.filter((inputs) =>
        defects.every((name) => waiverFor(suite, property, [name]).touches(inputs)),
      );
      return (this.#touched * meeting.length) / sample.length;
    };
    await this.#settle(
      ends.flatMap(({ doubts }) => doubts),
      casesOf,
    );
    const guesses = ends.flatMap((end) => end.guesses);
    for (const suspect of await this.#setting.scheduler.run(this, () => this.doubts.wrongAmong(guesses)))
      await this.#examineFound(suspect);
    return ends;
  }

  async #settle(doubts: readonly Doubt[], casesOf: (defects: readonly string[]) => number): Promise<void> {
    if (doubts.length === 0) return;
    const { excused, suspects } = await this.#setting.scheduler.run(this, () => this.doubts.settle(doubts, casesOf));
    for (const suspect of excused) this.#countAsExcused(suspect);
    for (const suspect of suspects) await this.#examineFound(suspect);
  }

  #examineFound(suspect: Suspect): Promise<void> {
    return this.#examine({ ...suspect, executions: this.counts[suspect.target]!.executed });
  }

  #isTooFlaky(): boolean {
    const unconfirmed = this.triage.unconfirmed.count;
    return unconfirmed >= FLAKY_LIMIT.times && unconfirmed * FLAKY_LIMIT.oneIn > this.executed;
  }

  #examine(suspect: Suspect): Promise<void> {
    const { scheduler, known, screen, deadline } = this.#setting;
    const { evidence, target, resumes } = suspect;
    const bed = { ...this.#setting, giveUpAt: deadline + GRACE_MILLISECONDS };
    return scheduler.run(this, async () => {
      if (!screen && !resumes && (await isMendedReport(bed, evidence, target, known[target]!)))
        this.#countAsExcused(suspect);
      else await this.triage.examine(suspect);
    });
  }

  #countAsExcused({ target }: Suspect): void {
    for (const count of ['excluded', 'excused'] as const) this.counts[target]![count]++;
  }

  #count({ tally, unsupported, declined, unjudged, ranks = new Set() }: BatchResult): void {
    for (const count of ranks) this.ranksRun.add(count);
    tally.addTo(this.counts);
    for (const [target, clauses] of this.neverJudged.entries())
      for (const [at, [name]] of this.property.clauses.entries()) if (tally.hasJudged(target, at)) clauses.delete(name);
    if (unsupported) this.#obstacle = preferredSkip(this.#obstacle, unsupported);
    this.declined ||= declined;
    for (const [clause, reason] of unjudged ?? []) this.unjudged.set(clause, reason);
  }
}
