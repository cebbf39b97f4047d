import { EXHAUSTIVE_VERTICES } from '../../inputs/graph/all-graphs.ts';
import { signatureOf } from '../../model/failure.ts';
import type { Evidence, Finding } from '../../model/finding.ts';
import type { Property } from '../../property/property.ts';
import { type Origin, seedToken, withoutDraw } from '../../property/seed-token.ts';
import type { Waiver } from '../../property/trigger.ts';
import { waiverFor } from '../../property/waivers.ts';
import type { Intermittence } from '../../store/schema.ts';
import type { ReplayWriter } from '../../store/write.ts';
import type { Subject, Target } from '../../subjects/subject.ts';
import { Ledger } from '../cause/found.ts';
import { failsEveryTime, type Repetition, rateAcrossWorkers, triesInOneWorker } from '../repetition.ts';
import { isSlow, PATIENCE, tryFresh, unexplained } from '../trial.ts';
import { minimise, type Shrunk } from './minimise.ts';
import { Unconfirmed } from './unconfirmed.ts';

const CONFIRM_TRIES = 3;
/** Past this, failures of one kind are all taken for repeats. The run has failed by then anyway. */
const SHRINKS_PER_SIGNATURE = 24;
const HANG_WEIGHT = 4;
/** A failure that is met just before the deadline still deserves its minimal case. */
const GRACE_MILLISECONDS = 15_000;

/** A failure that was seen once and is not yet believed. */
export interface Lead {
  readonly evidence: Evidence;
  readonly target: number;
  readonly origin: Origin;
  /** Cases that were run to get here. */
  readonly executions: number;
  /** Whether an earlier failure in the same process may have caused it. */
  readonly tainted: boolean;
  /** The stored finding that it stands for, if an earlier run was stopped before it could shrink it. */
  readonly resumes?: Finding;
}

export interface TriageSetting {
  readonly subject: Subject;
  readonly property: Property;
  /** For each target, the names of the known defects that it has. */
  readonly known: readonly (readonly string[])[];
  readonly timeout: number;
  readonly writer?: ReplayWriter;
  /** Of the search, in `Date.now()` terms. Shrinks end soon after it, and leave the rest to the next run. */
  readonly deadline?: number;
  readonly exhaustive?: boolean | undefined;
}

/** Turns the leads of one property on one subject into findings: confirm, save, shrink, group. */
export class Triage {
  readonly ledger: Ledger;
  readonly unconfirmed = new Unconfirmed();
  readonly #setting: TriageSetting;
  readonly #waivers: readonly Waiver[];
  readonly #shrinks = new Map<string, number>();
  #unshrunk: Finding | undefined;

  constructor(setting: TriageSetting) {
    this.#setting = setting;
    this.#waivers = setting.known.map((defects) => waiverFor(setting.property, defects));
    this.ledger = new Ledger(setting.property, setting.subject.targets);
  }

  /** All that was found, even if the work was cut short. */
  findings(): Finding[] {
    return [...this.ledger.findings(), ...(this.#unshrunk ? [this.#unshrunk] : []), ...this.unconfirmed.findings()];
  }

  /** How often a replay must run the case of an unconfirmed failure. Nothing, if repeating it does not show it. */
  async triesToShow({ main, targets }: Finding, gap: number): Promise<number | undefined> {
    if (main.failure.symptom === 'hang') return undefined;
    return triesInOneWorker(this.#repetition(main, this.#setting.subject.targets.indexOf(targets[0]!)), gap);
  }

  get isShrinking(): boolean {
    return this.#unshrunk !== undefined;
  }

  async follow(first: Lead): Promise<void> {
    const leads = [first];
    for (let lead = leads.shift(); lead; lead = leads.shift()) {
      if (!this.#isWorthShrinking(lead.evidence, lead.target)) {
        if (this.ledger.repeated(lead.evidence, lead.target) < 0)
          for (const at of this.ledger.failingAlike(lead.evidence)) this.ledger.extend(at, lead.evidence.inputs);
        continue;
      }
      if (await this.#shrinksToRepeat(lead)) continue;
      const confirmed = await this.#confirm(lead);
      const same = confirmed.find(({ failure }) => signatureOf(failure) === signatureOf(lead.evidence.failure));
      const start = same ?? confirmed.find((evidence) => this.#isWorthShrinking(evidence, lead.target));
      if (!start) continue;
      const executions = lead.executions + 1;
      const others = confirmed.filter((evidence) => evidence !== start);
      leads.unshift(...(await this.#shrink({ ...lead, evidence: start, executions })));
      leads.push(...others.map((evidence) => this.#sideLead(lead, evidence, lead.target, executions)));
    }
  }

  #isWorthShrinking(evidence: Evidence, target: number): boolean {
    const shrinks = this.#shrinks.get(`${signatureOf(evidence.failure)} ${target}`) ?? 0;
    return shrinks < (this.#isOverdue() ? 1 : SHRINKS_PER_SIGNATURE) && this.ledger.repeated(evidence, target) < 0;
  }

  /** Confirming a hang takes long, so one that may be a repeat is first shrunk on trust. */
  async #shrinksToRepeat({ evidence, target }: Lead): Promise<boolean> {
    if (evidence.failure.symptom !== 'hang' || this.ledger.failingAlike(evidence).length === 0) return false;
    const { end } = await this.#minimise(evidence, target);
    if (end.kind === 'repeat') this.ledger.extend(end.of, evidence.inputs);
    return end.kind === 'repeat';
  }

  #minimise(start: Evidence, target: number): Promise<Shrunk> {
    const { subject, timeout, exhaustive } = this.#setting;
    const key = `${signatureOf(start.failure)} ${target}`;
    this.#shrinks.set(key, (this.#shrinks.get(key) ?? 0) + (start.failure.symptom === 'hang' ? HANG_WEIGHT : 1));
    const repeated = (evidence: Evidence) => this.ledger.repeated(evidence, target);
    const [waiver, isOverdue] = [this.#waivers[target]!, () => this.#isOverdue()];
    // Six vertices mean 30 times the graphs of five.
    const proveUpTo = EXHAUSTIVE_VERTICES - (exhaustive ? 0 : 1);
    return minimise({ subject, target, start, waiver, timeout, proveUpTo, repeated, isOverdue });
  }

  #isOverdue(): boolean {
    return Date.now() > (this.#setting.deadline ?? Number.POSITIVE_INFINITY) + GRACE_MILLISECONDS;
  }

  async #confirm(lead: Lead): Promise<Evidence[]> {
    const { evidence, target, tainted } = lead;
    const { subject, timeout } = this.#setting;
    const hung = evidence.failure.symptom === 'hang';
    for (
      let tries = tainted || hung || this.unconfirmed.has(evidence.failure) ? 1 : CONFIRM_TRIES;
      tries > 0;
      tries--
    ) {
      const confirmed = await this.#try(evidence, target, timeout);
      if (confirmed.length > 0) return confirmed;
    }
    if (tainted) return [];
    // A call that takes long again was only slow. One that now returns at once had really been stuck.
    if (hung && (await isSlow(subject, { ...evidence, target, hangSeconds: timeout * PATIENCE.shrink }))) return [];
    this.unconfirmed.add(this.#findingOf(lead));
    return [];
  }

  /** Gives the other failures that were met on the way. */
  async #shrink(lead: Lead): Promise<Lead[]> {
    const { subject, timeout, writer } = this.#setting;
    const { evidence: start, target } = lead;
    const unshrunk = this.#findingOf(lead);
    this.#unshrunk = { ...unshrunk, file: writer?.save(unshrunk) };
    const shrunk = await this.#minimise(start, target);
    const executions = lead.executions + shrunk.executions;
    const leads = shrunk.setAside.map((evidence) => this.#sideLead(lead, evidence, target, executions));
    if (shrunk.end.kind === 'repeat') {
      this.ledger.extend(shrunk.end.of, start.inputs);
      if (!this.ledger.findings().some(({ seed }) => seed === unshrunk.seed)) writer?.withdraw(unshrunk.seed);
    } else {
      const main = shrunk.end.evidence;
      const [targets, holdsOn]: [Target[], Target[]] = [[subject.targets[target]!], []];
      for (const [at, other] of subject.targets.entries()) {
        if (at === target || this.#waivers[at]!.avoids(main.inputs)) continue;
        const { observation, evidence } = await tryFresh(subject, {
          ...main,
          target: at,
          hangSeconds: timeout * PATIENCE.search,
        });
        const there = unexplained(evidence, this.#waivers[at]!);
        if (there.some(({ failure }) => signatureOf(failure) === signatureOf(main.failure))) targets.push(other);
        else leads.push(...there.map((evidence) => this.#sideLead(lead, evidence, at, executions)));
        if (observation.kind === 'returned' && evidence.length === 0) holdsOn.push(other);
      }
      const original = main === start ? undefined : start.inputs;
      const [isShrunk, smallest] = [shrunk.end.kind !== 'unfinished', shrunk.end.kind === 'smallest'];
      const finding = { ...unshrunk, main, original, shrunk: isShrunk, smallest, targets, holdsOn, executions };
      const intermittent = await this.#rateOf(main, target);
      const seed = intermittent && !lead.resumes ? withoutDraw(finding.seed) : finding.seed;
      // That a smaller graph or another target passed may have been luck too.
      this.#record(intermittent ? { ...finding, seed, intermittent, smallest: false, holdsOn: [] } : finding);
      if (seed !== finding.seed) writer?.withdraw(finding.seed);
    }
    this.#unshrunk = undefined;
    return leads;
  }

  /** Nothing for a failure that shows every time. */
  async #rateOf(evidence: Evidence, target: number): Promise<Intermittence | undefined> {
    const task = this.#repetition(evidence, target);
    if (this.#isOverdue() || (await failsEveryTime(task))) return undefined;
    return rateAcrossWorkers(task);
  }

  #repetition(evidence: Evidence, target: number): Repetition {
    const { subject, timeout } = this.#setting;
    return { subject, target, evidence, waiver: this.#waivers[target]!, timeout };
  }

  #record(finding: Finding): void {
    const { writer } = this.#setting;
    const { merged, earlier } = this.ledger.add(finding);
    if (!merged.defect) writer?.save(merged);
    for (const { seed } of [finding, earlier ?? finding]) if (seed !== merged.seed) writer?.withdraw(seed);
  }

  async #try({ property, inputs }: Evidence, target: number, hangSeconds: number): Promise<Evidence[]> {
    const waiver = this.#waivers[target]!;
    if (waiver.avoids(inputs)) return [];
    const { evidence } = await tryFresh(this.#setting.subject, { property, inputs, target, hangSeconds });
    return unexplained(evidence, waiver);
  }

  #sideLead({ origin }: Lead, evidence: Evidence, target: number, executions: number): Lead {
    return { evidence, target, origin, executions, tainted: true };
  }

  #findingOf({ evidence, target, origin, executions, resumes }: Lead): Finding {
    const { subject, property, known } = this.#setting;
    return {
      seed: resumes?.seed ?? seedToken(property, origin, evidence.inputs, evidence.failure),
      file: resumes?.file,
      status: 'new',
      main: evidence,
      related: [],
      shrunk: false,
      targets: [subject.targets[target]!],
      executions,
      caseNumber: origin.caseNumber,
      distinctFrom: known[target]!.filter((name) => !waiverFor(property, [name]).isEmpty),
    };
  }
}
