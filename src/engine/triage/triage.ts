import { DEFAULT_MAX_VERTICES } from '../../inputs/input.ts';
import { failAlike } from '../../model/failure.ts';
import type { Finding } from '../../model/finding.ts';
import { cName } from '../../model/routines/index.ts';
import { seedToken, withoutDraw } from '../../model/seed-token.ts';
import { waiverFor } from '../../property/suite.ts';
import { blamedOn } from '../cause/blame.ts';
import { distanceFromChange } from '../cause/changed.ts';
import { siteKeyIn } from '../cause/site.ts';
import { findingOf, firstTargetOf } from '../findings.ts';
import { triesInOneWorker } from '../repetition.ts';
import { type Evidence, isSlow, TIMEOUT_SHARE, tryFresh, unexplained } from '../trial.ts';
import { tryOtherTargets } from './other-targets.ts';
import { SearchFindings } from './search-findings.ts';
import type { Waiting } from './shrink-queue.ts';
import { type Pause, Shrinker } from './shrinker.ts';
import { type Suspect, type TriageSetting, waiversFor } from './suspect.ts';
import { Unconfirmed } from './unconfirmed.ts';

const CONFIRM_TRIES = 3;

/** Turns the suspects of one property on one subject into findings: confirm, save, shrink, group. */
export class Triage {
  readonly confirmed: SearchFindings;
  readonly unconfirmed = new Unconfirmed();
  readonly #setting: TriageSetting;
  readonly #shrinker: Shrinker;
  readonly #evidence = new WeakMap<Finding['case'], Evidence>();
  #shrinking = 0;

  constructor(setting: TriageSetting) {
    const { subject, property } = setting;
    this.#setting = setting;
    this.confirmed = new SearchFindings(property, subject.targets);
    this.#shrinker = new Shrinker(setting, this.confirmed);
  }

  /** All that was found, even if the work was cut short. */
  findings(): Finding[] {
    return [...this.confirmed.findings(), ...this.unconfirmed.findings()];
  }

  /** The failing run that one of these findings was made from. */
  evidenceOf(finding: Finding): Evidence {
    return this.#evidence.get(finding.case)!;
  }

  /** How often a replay must run the case of an unconfirmed failure. Undefined if repeating it never fails. */
  async triesToShow(finding: Finding, gap: number): Promise<number | undefined> {
    if (finding.symptom === 'hang') return undefined;
    const target = firstTargetOf(finding, this.#setting.subject);
    return triesInOneWorker(this.#shrinker.repetition({ evidence: this.evidenceOf(finding), target }), gap);
  }

  get isShrinking(): boolean {
    return this.#shrinking > 0;
  }

  /** Deals with a suspect, and with every other failure that is met on the way. */
  async examine(first: Suspect): Promise<void> {
    const queue = [first];
    for (let suspect = queue.shift(); suspect; suspect = queue.shift()) {
      const { evidence, target, origin } = suspect;
      if (!this.#isWorthShrinking(evidence, target)) {
        if (this.confirmed.repeated(evidence, target) < 0)
          for (const at of this.confirmed.failingAlike(evidence)) this.confirmed.widen(at, evidence.inputs);
        continue;
      }
      if (await this.#shrinksToRepeat(suspect)) continue;
      const confirmed = await this.#confirm(suspect);
      const same = confirmed.find(({ failure }) => failAlike(failure, evidence.failure));
      const start = same ?? confirmed.find((other) => this.#isWorthShrinking(other, target));
      if (!start) continue;
      const executions = suspect.executions + 1;
      const others = confirmed.filter((other) => other !== start);
      const traced = await this.#shrinker.located(start, target);
      const repeated = siteKeyIn(traced) ? this.confirmed.repeated(traced, target) : -1;
      if (repeated >= 0) this.confirmed.charge(repeated, traced);
      else queue.unshift(...(await this.#takeOn({ ...suspect, evidence: traced, executions })));
      if (traced.change) this.#listUnder(traced, confirmed, suspect);
      else queue.push(...others.map((other) => ({ evidence: other, target, origin, executions, tainted: true })));
    }
  }

  /** A case that passes without a change owes all of its failures to it. */
  #listUnder(traced: Evidence, failures: readonly Evidence[], suspect: Suspect): void {
    const at = this.confirmed.repeated(traced, suspect.target);
    for (const one of failures)
      this.confirmed.relate(at, this.#findingOf({ ...suspect, evidence: { ...one, change: traced.change } }));
  }

  #isWorthShrinking(evidence: Evidence, target: number): boolean {
    return !this.#shrinker.hasHadEnough(evidence, target) && this.confirmed.repeated(evidence, target) < 0;
  }

  /** Confirming a hang takes long, so a hang that may be a repeat is shrunk before it is confirmed. */
  async #shrinksToRepeat(suspect: Suspect): Promise<boolean> {
    const { evidence } = suspect;
    if (siteKeyIn(evidence)) return false;
    if (evidence.failure.symptom !== 'hang' || this.confirmed.failingAlike(evidence).length === 0) return false;
    const { end } = await this.#shrinker.minimise(suspect);
    if (end.kind === 'repeat') this.confirmed.widen(end.of, evidence.inputs);
    return end.kind === 'repeat';
  }

  /** The failures of the suspect's case in a fresh worker. With none, the suspect is counted as unconfirmed. */
  async #confirm(suspect: Suspect): Promise<Evidence[]> {
    const { evidence, target, tainted } = suspect;
    const { subject, timeout, property } = this.#setting;
    const waiver = waiversFor(this.#setting, suspect)[target]!;
    const hung = evidence.failure.symptom === 'hang';
    // Each hang takes the whole timeout to confirm, so that is done once for each site.
    if (hung && this.#setting.shrinks?.queue.has(siteKeyIn(evidence))) return [evidence];
    const tries = tainted || hung || this.unconfirmed.has(evidence.failure) ? 1 : CONFIRM_TRIES;
    for (let done = 0; done < tries; done++) {
      const trial = await tryFresh(subject, { ...evidence, target, hangSeconds: timeout });
      const confirmed = unexplained(trial.evidence, waiver);
      if (confirmed.length > 0) return confirmed;
    }
    if (tainted) return [];
    // A call that takes long again was only slow. One that now needs a small part of the wait had really been stuck.
    const hangSeconds = ((evidence.failure.facts.seconds ?? 0) * TIMEOUT_SHARE.shrink) / TIMEOUT_SHARE.search;
    if (hung && (await isSlow(subject, { ...evidence, target, hangSeconds }))) return [];
    this.unconfirmed.add(this.#findingOf(suspect), property.input.complexity(evidence.inputs));
    return [];
  }

  /** Saves a confirmed failure, and shrinks it now or leaves that to the queue. Gives the failures met on the way. */
  async #takeOn(suspect: Suspect): Promise<Suspect[]> {
    const { writer, shrinks, onFinding } = this.#setting;
    const site = siteKeyIn(suspect.evidence);
    const isNews = !shrinks?.queue.has(site);
    const found = await this.#blamed(this.#findingOf(suspect));
    const unshrunk = isNews ? { ...found, file: writer?.save(found) } : found;
    if (isNews) onFinding?.(unshrunk, 'confirmed');
    if (site) this.confirmed.add(unshrunk);
    const release = site ? undefined : this.confirmed.hold(unshrunk);
    const shrink = async (confirmed: Suspect, pause?: Pause) => {
      this.#shrinking++;
      const others = await this.#shrink(confirmed, unshrunk.seed, pause);
      this.#shrinking--;
      release?.();
      return others;
    };
    if (!shrinks || !(site || shrinks.queue.isEager)) return shrink(suspect);
    let { evidence } = suspect;
    const waiting: Waiting = {
      owner: this,
      site,
      rank: [...rankOf(suspect), shrinks.place, suspect.origin.caseNumber ?? 0, suspect.target],
      trace: async () => {
        if (evidence.badAccess || evidence.change || evidence.failure.symptom !== 'crash') return;
        evidence = await this.#shrinker.traced(evidence, suspect.target);
        if (evidence.badAccess) this.confirmed.trace(unshrunk, evidence.badAccess);
        waiting.site = siteKeyIn(evidence);
      },
      shrink: async (pause) => {
        for (const other of await shrink({ ...suspect, evidence }, pause)) await this.examine(other);
      },
    };
    shrinks.queue.add(waiting);
    return [];
  }

  /** Shrinks a saved finding, and saves it again. Gives the other failures that were met on the way. */
  async #shrink(suspect: Suspect, first: string, pause?: Pause): Promise<Suspect[]> {
    const { writer } = this.#setting;
    const { evidence: start, target, origin } = suspect;
    const { end, setAside, executions: spent } = await this.#shrinker.minimise(suspect, pause);
    const executions = suspect.executions + spent;
    const others = setAside.map((evidence) => ({ evidence, target }));
    if (end.kind === 'repeat') {
      this.confirmed.widen(end.of, start.inputs);
      if (!this.confirmed.findings().some(({ seed, shrunk }) => shrunk && seed === first)) writer?.withdraw(first);
    } else {
      const { targets, holdsOn, different } = await tryOtherTargets(
        this.#setting,
        waiversFor(this.#setting, suspect),
        end.evidence,
        target,
      );
      others.push(...different);
      const change = start.change && (await this.#shrinker.changeBehind(end.evidence, target));
      const finding = await this.#blamed({
        ...this.#findingOf({ ...suspect, evidence: { ...end.evidence, change }, executions }, first),
        original: end.evidence.inputs === start.inputs ? undefined : { inputs: start.inputs },
        shrunk: end.kind !== 'unfinished',
        smallest: end.kind === 'smallest',
        targets,
        holdsOn,
      });
      const intermittent = await this.#shrinker.rateOf({ ...suspect, evidence: end.evidence });
      const seed = intermittent && !suspect.resumes ? withoutDraw(finding.seed) : finding.seed;
      // For an intermittent failure, a pass on a smaller graph or another target may have been chance.
      this.#record(intermittent ? { ...finding, seed, intermittent, smallest: false, holdsOn: [] } : finding);
      if (seed !== finding.seed) writer?.withdraw(finding.seed);
    }
    return others.map((other) => ({ ...other, origin, executions, tainted: true }));
  }

  #blamed(finding: Finding): Promise<Finding> {
    return blamedOn(this.#setting.subject, finding, this.#setting);
  }

  #record(finding: Finding): void {
    const { writer } = this.#setting;
    const { joined, earlier } = this.confirmed.add(finding);
    if (!joined.defect) writer?.save(joined);
    for (const { seed } of [finding, earlier ?? finding]) if (seed !== joined.seed) writer?.withdraw(seed);
    this.#setting.onFinding?.(joined, 'shrunk');
  }

  #findingOf({ evidence, target, origin, executions, resumes }: Suspect, given = resumes?.seed): Finding {
    const { suite, subject, property, known } = this.#setting;
    const seed = given ?? seedToken(property, origin, evidence.inputs, evidence.failure);
    const finding = findingOf(evidence, seed, subject.targets[target]!);
    this.#evidence.set(finding.case, evidence);
    const distinctFrom = known[target]!.filter((name) => !waiverFor(suite, property, [name]).isEmpty);
    return { ...finding, executions, caseNumber: origin.caseNumber, distinctFrom, file: resumes?.file };
  }
}

/** Of the failures of one cause, the one to shrink is that which is stored, and then that which makes the plainest report. */
function rankOf({ evidence, resumes }: Suspect): number[] {
  const { property, inputs, failure } = evidence;
  const { vertices } = property.input.size(inputs);
  const isIndirect = cName(property.routine) !== failure.routine;
  return [
    Number(!resumes),
    Number(vertices > DEFAULT_MAX_VERTICES),
    distanceFromChange({ ...evidence, facts: failure.facts }),
    Number(isIndirect),
    property.program(inputs).length,
    vertices,
  ];
}
