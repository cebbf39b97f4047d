import type { CaseInputs } from '../../inputs/record.ts';
import {
  type Bearing,
  type DefectRecord,
  isRecordedAsAbsent,
  isRecordedAsFailing,
  lacksSanitizerFor,
} from '../../model/defect.ts';
import { failAlike } from '../../model/failure.ts';
import type { Property } from '../../property/property.ts';
import { waiverFor } from '../../property/suite.ts';
import { withSymbolsJoined } from '../../property/symbols.ts';
import type { KnownDefect } from '../../store/known-defects.ts';
import type { StoredReplay } from '../../store/read.ts';
import { directLibraryOf } from '../../subjects/common/subject.ts';
import { refusalOf } from '../refusal.ts';
import { failsEveryTime } from '../repetition.ts';
import { isGoneWhenMended, strayingOn } from '../siblings.ts';
import { type Evidence, type TestBed, type Trial, unexplained } from '../trial.ts';
import { corruptsMemory, type Explanation, isKnown, isRecorded, passesByLuck, type Recheck } from './recheck.ts';
import { runStored, type StoredBed, type StoredTrials } from './stored-trials.ts';

/** What tells a finding's own failure from that of a known defect. */
export interface Identity {
  isRecorded(evidence: Evidence): boolean;
  /** Whether the finding is recorded as distinct from this known defect. */
  isDistinctFrom(name: string): boolean;
}

/**
 * Judges stored cases on one subject. Every command uses it, so that all give the same answer.
 * A known defect is run at most once on each target, and only when it could matter.
 */
export class Rechecker {
  readonly bed: TestBed;
  readonly #defects: readonly KnownDefect[];
  readonly #byProperty = new Map<Property, KnownDefect[]>();
  readonly #loops = new Set<string>();
  readonly #runs = new Map<string, Promise<StoredTrials>>();

  constructor(bed: TestBed, defects: readonly KnownDefect[]) {
    const target = bed.subject.targets[0]!;
    this.bed = bed;
    this.#defects = defects.filter(
      ({ record }) =>
        (record.binding === undefined || record.binding === target.binding?.name) && !lacksSanitizerFor(record, target),
    );
  }

  /** A check for each target. */
  check(replay: StoredReplay): Promise<Recheck[]> {
    return Promise.all(this.bed.subject.targets.map((_, at) => this.#check(replay, at, this.bed)));
  }

  /** The checks of the known defects that have a trigger in these properties, or of some `among` them. */
  async checkKnown(properties: readonly Property[], among = this.#defects): Promise<Recheck[]> {
    const defects = this.defectsIn(properties).filter((defect) => among.includes(defect));
    const checks = defects.flatMap((defect) =>
      this.bed.subject.targets.map(async (target, at): Promise<Recheck> => {
        const bed = this.#bedFor(defect, at);
        const check = await this.#check(defect, at, bed, await this.#run(defect, at));
        if (check.outcome === 'skipped' && target.binding) return { ...check, byDesign: true };
        return bed.subject === this.bed.subject ? check : { ...check, isDirect: true };
      }),
    );
    return Promise.all(checks);
  }

  /** The known defects that have a trigger in those of these properties that the subject can run. */
  defectsIn(properties: readonly Property[]): KnownDefect[] {
    const runnable = properties.filter((property) => !refusalOf(this.bed.subject, property));
    return this.#defects.filter(
      ({ record, cases }) =>
        runnable.some((property) => !waiverFor(this.bed.suite, property, [record.name]).isEmpty) ||
        (record.pinned && cases.some(({ property }) => runnable.includes(property))),
    );
  }

  /** Whether a known defect may crash on a case, hang or spoil memory. Only those whose trigger matches are tried. */
  async touches(property: Property, inputs: CaseInputs, at: number): Promise<boolean> {
    const matching = this.#defectsOf(property).filter(({ record }) => this.#touches(record, { property, inputs }));
    return (await this.#inForce(matching, at)).length > 0;
  }

  /** For each target, the names of the defects in these properties that count as known there. */
  knownFor(properties: readonly Property[]): Promise<string[][]> {
    const bearing = this.defectsIn(properties);
    return Promise.all(
      this.bed.subject.targets.map(async (_, at) => (await this.#inForce(bearing, at)).map(({ name }) => name)),
    );
  }

  /** The known defects that account for a failure on a target. */
  async explainers(evidence: Evidence, at: number): Promise<DefectRecord[]> {
    const accounting = this.#defects.filter(({ record }) => this.#accountsFor(record, evidence));
    const bySigns = await this.#inForce(accounting, at);
    const known = async () => (await this.#inForce(this.#defectsOf(evidence.property), at)).map(({ name }) => name);
    if (bySigns.length > 0) {
      const names = bySigns.map(({ name }) => name);
      const isGuess = unexplained([evidence], waiverFor(this.bed.suite, evidence.property, names).firm).length > 0;
      return isGuess && (await isGoneWhenMended(this.bed, evidence, at, names, known)) === false ? [] : bySigns;
    }
    const strays = ({ record }: KnownDefect) => strayingOn(this.bed, evidence, [record.name]).length > 0;
    const straying = await this.#inForce(this.#defects.filter(strays), at);
    const names = straying.map(({ name }) => name);
    return names.length > 0 && (await isGoneWhenMended(this.bed, evidence, at, names, known)) ? straying : [];
  }

  /** How known defects explain the failures of some trials. The first trial is that of the minimal case. */
  async explain(trials: readonly Trial[], at: number, identity: Identity): Promise<Explanation | undefined> {
    const found: Explanation[] = [];
    for (const [place, { evidence }] of trials.entries()) {
      for (const one of evidence) {
        const by = await this.explainers(one, at);
        const same = by.filter(
          (record) =>
            !identity.isDistinctFrom(record.name) &&
            (identity.isRecorded(one) || (place === 0 && this.#touches(record, one))),
        );
        const isHidden =
          by.length === 0 || (place === 0 && (!isJudged(one) || by.some((record) => this.#touches(record, one))));
        const bearing = same.length > 0 ? 'same' : isHidden ? 'hidden' : 'beside';
        found.push({ bearing, by: bearing === 'same' ? same : by, evidence: [one] });
      }
    }
    const unaccounted = found.find(({ by }) => by.length === 0);
    const alike = BEARINGS.map((one) => found.filter(({ bearing }) => bearing === one)).find(({ length }) => length);
    if (unaccounted || !alike) return unaccounted;
    return { ...alike[0]!, by: [...new Set(alike.flatMap(({ by }) => by))] };
  }

  async #check(replay: StoredReplay, at: number, bed: TestBed, done?: StoredTrials): Promise<Recheck> {
    const { defect, distinctFrom } = replay.data;
    const decide = async (evidence: readonly Evidence[]) => {
      if (defect) return this.#ownFailures(replay, defect, at, evidence);
      const { accepted, pinned } = replay.decision ?? {};
      const explainers = await Promise.all(evidence.map((one) => this.explainers(one, at)));
      const own = evidence.filter(
        (one, place) => explainers[place]!.length === 0 || (pinned && isRecorded(replay, one)),
      );
      // What an accepted case shows in place of its own failure is unaccounted for, and so gets a finding of its own.
      return accepted && !own.some((one) => isRecorded(replay, one)) ? [] : own;
    };
    const stored = done ?? (await runStored(bed, replay, at, decide));
    const check = this.#plainCheck(replay, at, stored);
    const about = { replay, record: check.record, target: check.target };
    if (check.outcome === 'fails') {
      if (!(await this.#failsByChance(replay, check.evidence[0], at, bed))) return check;
      return { ...about, outcome: 'explained', bearing: 'hidden', by: [], evidence: check.evidence };
    }
    const explanation = await this.explain(stored.trials, at, {
      isRecorded: (evidence) => isRecorded(replay, evidence),
      isDistinctFrom: (name) => (defect ? name !== defect.name : distinctFrom.includes(name)),
    });
    // A failure that showed is a verdict, even if another of its cases could not be run.
    const hasFailed = explanation?.bearing === 'same' || explanation?.by.length === 0;
    if (!explanation || (check.outcome === 'skipped' && !hasFailed)) return check;
    return { ...about, outcome: 'explained', ...explanation };
  }

  /** A fixed defect that has come back fails every time, so an intermittent failure is a different defect. */
  async #failsByChance(replay: StoredReplay, evidence: Evidence, at: number, bed: TestBed): Promise<boolean> {
    const { defect } = replay.data;
    if (
      !defect ||
      defect.pinned ||
      corruptsMemory(replay) ||
      !isRecordedAsAbsent(defect, this.bed.subject.targets[at]!)
    )
      return false;
    const task = { ...bed, target: at, evidence, waiver: waiverFor(bed.suite, evidence.property, []) };
    return !(await bed.scheduler.run({ seconds: 0 }, () => failsEveryTime(task)));
  }

  /** The result from the decisive failures alone, before other known defects are considered. */
  #plainCheck(replay: StoredReplay, at: number, { trials, decisive, skipped }: StoredTrials): Recheck {
    const record = replay.data.defect ?? this.#defects.find(({ data }) => data.seed === replay.data.seed)?.record;
    const about = { replay, record, target: this.bed.subject.targets[at]! };
    if (skipped) return { ...about, outcome: 'skipped', reason: skipped.reason, byDesign: skipped.byDesign };
    const rank = ({ failure }: Evidence) => Number(!failAlike(failure, replay.data));
    const [first, ...rest] = withSymbolsJoined(decisive).toSorted((left, right) => rank(left) - rank(right));
    if (!first) return { ...about, outcome: 'passes' };
    const executions = trials.filter(({ observation }) => observation.kind !== 'unsupported').length;
    return { ...about, outcome: 'fails', evidence: [first, ...rest], executions };
  }

  /** A defect counts as known where its replay fails, on a release that is not recorded as fixed. */
  async #inForce(defects: readonly KnownDefect[], at: number): Promise<DefectRecord[]> {
    const open = defects.filter(({ record }) => !isRecordedAsAbsent(record, this.bed.subject.targets[at]!));
    const present = await Promise.all(open.map((one) => this.#isPresent(one, at)));
    return open.filter((_, place) => present[place]).map(({ record }) => record);
  }

  async #isPresent(defect: KnownDefect, at: number): Promise<boolean> {
    const stored = await this.#run(defect, at);
    const check = this.#plainCheck(defect, at, stored);
    // Another fault may end its case first. That one is reported, and the defect's own failures are still known.
    const isHidden = stored.trials.some(({ evidence }) =>
      evidence.some((one) => !isJudged(one) || this.#touches(defect.record, one)),
    );
    return isKnown(check) || passesByLuck(check) || (isHidden && isRecordedAsFailing(defect.record, check.target));
  }

  /** The failures that show the defect. Once it is fixed, another defect with the same signs may explain some. */
  async #ownFailures(replay: StoredReplay, record: DefectRecord, at: number, evidence: readonly Evidence[]) {
    const claimed = evidence.filter((one) => this.#accountsFor(record, one) || one.failure.facts.printed !== undefined);
    if (!isRecordedAsAbsent(record, this.bed.subject.targets[at]!)) return claimed;
    const explainers = await Promise.all(claimed.map((one) => this.explainers(one, at)));
    return claimed.filter((one, place) => isRecorded(replay, one) || explainers[place]!.length === 0);
  }

  #run(defect: KnownDefect, at: number): Promise<StoredTrials> {
    const key = `${defect.record.name} ${at}`;
    const own = (evidence: readonly Evidence[]) => this.#ownFailures(defect, defect.record, at, evidence);
    if (!this.#runs.has(key)) this.#runs.set(key, runStored(this.#bedFor(defect, at), defect, at, own));
    return this.#runs.get(key)!;
  }

  #bedFor({ record }: KnownDefect, at: number): StoredBed {
    const { subject } = this.bed;
    // A binding has the defects of its library, even if it cannot run their recorded cases.
    const direct = record.binding === undefined ? directLibraryOf(subject) : undefined;
    const expectsHangs = !isRecordedAsAbsent(record, subject.targets[at]!);
    // A defect that is recorded as fixed fails the run at once, so its case always gets the full timeout.
    return { ...this.bed, subject: direct ?? subject, expectsHangs, ...(expectsHangs && { loops: this.#loops }) };
  }

  #defectsOf(property: Property): KnownDefect[] {
    if (!this.#byProperty.has(property)) this.#byProperty.set(property, this.defectsIn([property]));
    return this.#byProperty.get(property)!;
  }

  #accountsFor({ name }: DefectRecord, evidence: Evidence): boolean {
    return unexplained([evidence], waiverFor(this.bed.suite, evidence.property, [name])).length === 0;
  }

  #touches({ name }: DefectRecord, { property, inputs }: Pick<Evidence, 'property' | 'inputs'>): boolean {
    return waiverFor(this.bed.suite, property, [name]).touches(inputs);
  }
}

function isJudged({ observation }: Evidence): boolean {
  return observation.kind === 'returned' && !observation.failed;
}

/** In order of precedence. */
const BEARINGS: readonly Bearing[] = ['same', 'hidden', 'beside'];
