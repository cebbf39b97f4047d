import { EXHAUSTIVE_VERTICES } from '../../inputs/graph/all-graphs.ts';
import type { Change } from '../../model/change.ts';
import { signatureOf } from '../../model/failure.ts';
import type { Intermittence } from '../../model/finding.ts';
import { waiverFor } from '../../property/suite.ts';
import { firstBadAccess, showsLate } from '../cause/bad-access.ts';
import { changeBehind } from '../cause/changed.ts';
import { siteKeyIn } from '../cause/site.ts';
import { failsEveryTime, type Repetition, rateAcrossWorkers } from '../repetition.ts';
import { isGoneWhenMended, strayingOn } from '../siblings.ts';
import { type Evidence, unexplained } from '../trial.ts';
import { minimise, type Shrunk } from './minimise.ts';
import type { SearchFindings } from './search-findings.ts';
import { GRACE_MILLISECONDS, type Suspect, type TriageSetting, waiversFor } from './suspect.ts';

/** After this many shrinks, further failures of one kind count as repeats. The run has failed by then anyway. */
const SHRINKS_PER_SIGNATURE = { library: 24, binding: 3 };
const HANG_WEIGHT = 4;

export type Pause = () => Promise<void>;

/** Runs the cases that the triage of one search needs after a confirmation, within its budget and its deadline. */
export class Shrinker {
  readonly #setting: TriageSetting;
  readonly #confirmed: SearchFindings;
  readonly #shrinks = new Map<string, number>();
  readonly #giveUpAt: number;

  constructor(setting: TriageSetting, confirmed: SearchFindings) {
    this.#setting = setting;
    this.#confirmed = confirmed;
    this.#giveUpAt = (setting.deadline ?? Number.POSITIVE_INFINITY) + GRACE_MILLISECONDS;
  }

  /** Whether no more failures of this kind are to be shrunk. */
  hasHadEnough({ failure }: Evidence, target: number): boolean {
    const shrinks = this.#shrinks.get(`${signatureOf(failure)} ${target}`) ?? 0;
    // A binding's cases take ten times as long, and one fault of it often shows in every property.
    const most = SHRINKS_PER_SIGNATURE[this.#setting.subject.binding ? 'binding' : 'library'];
    return shrinks >= (this.#isOverdue() ? 1 : most);
  }

  async minimise(suspect: Suspect, pause?: Pause): Promise<Shrunk> {
    const { target } = suspect;
    // A shrink follows the symptom. Only the failure of a change that is shrunk is worth a sanitizer's time.
    const { change, ...plain } = suspect.evidence;
    const start = change && showsLate(plain.failure) ? await this.traced(plain, target) : plain;
    const key = `${signatureOf(start.failure)} ${target}`;
    this.#shrinks.set(key, (this.#shrinks.get(key) ?? 0) + (start.failure.symptom === 'hang' ? HANG_WEIGHT : 1));
    const isScattered = (evidence: Evidence) => this.#setting.shrinks?.queue.isScattered(siteKeyIn(evidence)) === true;
    return minimise({
      ...this.repetition(suspect),
      start,
      // There are 30 times as many graphs of six vertices as of five.
      proveUpTo: EXHAUSTIVE_VERTICES - (this.#setting.exhaustive ? 0 : 1),
      repeated: (evidence) => (siteKeyIn(suspect.evidence) ? -1 : this.#confirmed.repeated(evidence, target, 'kept')),
      trace: (evidence) => this.traced(evidence, target),
      hasMoved: (evidence) => !isScattered(start) && isScattered(evidence),
      isKnown: suspect.outlivesMends ? (evidence) => this.#isGoneWhenMended(evidence, target) : undefined,
      pause,
      isOverdue: () => this.#isOverdue(),
    });
  }

  /** The evidence with the change behind it, or else with its first bad access if it shows too late to have a site. */
  async located(evidence: Evidence, target: number): Promise<Evidence> {
    const change = await this.changeBehind(evidence, target);
    if (change) return { ...evidence, change };
    return showsLate(evidence.failure) ? this.traced(evidence, target) : evidence;
  }

  /** The evidence with its first bad access, if a sanitizer build can tell that. */
  async traced(evidence: Evidence, target: number): Promise<Evidence> {
    const { suite, property, known } = this.#setting;
    // Under --no-known, the cause of a known defect is no news and not worth a build.
    const unused = Object.keys(suite.triggers).filter((name) => !known[target]!.includes(name));
    if (unexplained([evidence], waiverFor(suite, property, unused)).length === 0) return evidence;
    const badAccess = await firstBadAccess({ ...this.#setting, giveUpAt: this.#giveUpAt }, { ...evidence, target });
    return { ...evidence, badAccess };
  }

  changeBehind(evidence: Evidence, target: number): Promise<Change | undefined> {
    const bed = { ...this.#setting, giveUpAt: this.#giveUpAt };
    return changeBehind(bed, { ...evidence, target }, this.#setting.known[target]!);
  }

  /** The rate of an intermittent failure. Undefined for one that shows every time. */
  async rateOf(suspect: Suspect): Promise<Intermittence | undefined> {
    const task = this.repetition(suspect);
    if (this.#isOverdue() || (await failsEveryTime(task))) return undefined;
    return rateAcrossWorkers(task);
  }

  repetition(suspect: Pick<Suspect, 'evidence' | 'target' | 'outlivesMends'>): Repetition {
    const { subject, timeout } = this.#setting;
    const { evidence, target } = suspect;
    return { subject, target, evidence, waiver: waiversFor(this.#setting, suspect)[target]!, timeout };
  }

  async #isGoneWhenMended(evidence: Evidence, target: number): Promise<boolean> {
    const known = this.#setting.known[target]!;
    const straying = strayingOn(this.#setting, evidence, known);
    return (
      straying.length > 0 && (await isGoneWhenMended(this.#setting, evidence, target, straying, () => known)) === true
    );
  }

  #isOverdue(): boolean {
    return Date.now() > this.#giveUpAt;
  }
}
