import type { DefectRecord } from '../../model/defect.ts';
import { signatureOf } from '../../model/failure.ts';
import type { Finding } from '../../model/finding.ts';
import type { Target } from '../../model/target.ts';
import type { Property } from '../../property/property.ts';
import { findProperty, waiverFor } from '../../property/suite.ts';
import type { KnownDefect } from '../../store/known-defects.ts';
import { findingOf } from '../findings.ts';
import { findingsOf } from '../replay/recheck.ts';
import { Rechecker } from '../replay/rechecker.ts';
import { Scheduler } from '../scheduler.ts';
import { minimise } from '../triage/minimise.ts';
import { type Evidence, type TestBed, tryFresh } from '../trial.ts';

const SETTING_TRAITS: Readonly<Record<string, string>> = {
  'base 1': 'base',
  'large base': 'base',
  'gapped arrays': 'gaps',
  threads: 'threads',
};

export interface Answer {
  /** The failure of the user's call. What looked like a hang may have turned out to be a slow crash. */
  readonly seen: Evidence;
  readonly smallest: Evidence;
  /** None if the failure is new. */
  readonly defects: readonly DefectRecord[];
  /** The defects that match the user's call, but do not account for its smallest case. */
  readonly ruledOut: readonly string[];
}

interface Setting extends Omit<TestBed, 'scheduler'> {
  readonly defects: readonly KnownDefect[];
  /** The triggers for strings are wide, so a match only counts if it also holds for the smallest case. */
  readonly shrinksFirst: boolean;
  isOverdue(): boolean;
}

/** Names the known defects behind the failures of a user's call on one subject. It replays no other defect. */
export class Explainer {
  readonly targets: readonly Target[];
  readonly #setting: Setting;
  readonly #rechecker: Rechecker;
  /** By kind of failure and matching defects. */
  readonly #smallest = new Map<string, Promise<Evidence>>();
  readonly #confirmedHangs = new Set<string>();
  readonly #met: { readonly name: string; readonly target: number; readonly smallest: Evidence }[] = [];

  constructor(setting: Setting) {
    this.targets = setting.subject.targets;
    this.#setting = setting;
    // It is asked from within tasks of the search's scheduler, which may have no place left.
    this.#rechecker = new Rechecker({ ...setting, scheduler: new Scheduler(1) }, setting.defects);
  }

  /** Undefined if the call was only slow. */
  async explain(first: Evidence, target: number): Promise<Answer | undefined> {
    const matching = await this.#explainers(first, target);
    if (matching.length === 0) return { seen: first, smallest: first, defects: [], ruledOut: [] };
    const names = matching.map(({ name }) => name);
    const seen = await this.#unlessSlow(first, target, names);
    if (!seen) return undefined;
    const smallest = this.#setting.shrinksFirst ? await this.#shrunk(seen, target, names) : seen;
    const defects = await this.#explainers(smallest, target, this.#setting.shrinksFirst);
    const isNew = (name: string) => !this.#met.some((met) => met.name === name && met.target === target);
    for (const { name } of defects) if (isNew(name)) this.#met.push({ name, target, smallest });
    const ruledOut =
      defects.length > 0
        ? []
        : await Promise.all([seen, smallest].map((one) => this.#rechecker.explainers(one, target)));
    return { seen, smallest, defects, ruledOut: ruledOut.flat().map(({ name }) => name) };
  }

  /** For each target, every known defect that a case of the property can meet. */
  inForce(property: Property): Promise<string[][]> {
    const { suite, shrinksFirst, defects } = this.#setting;
    const ids = shrinksFirst ? defects.flatMap(({ record }) => this.#lenders(record.name, property)) : [];
    return this.#rechecker.knownFor([property, ...[...new Set(ids)].map((id) => findProperty(suite, id)!)]);
  }

  /** For each target, the known defects of the property that do not depend on a string. */
  async apartFromStrings(property: Property): Promise<string[][]> {
    const known = await this.#rechecker.knownFor([property]);
    return known.map((names) => names.filter((name) => this.#lenders(name, property).length === 0));
  }

  #lenders(name: string, { id }: Property): string[] {
    return (this.#setting.suite.triggers[name] ?? []).flatMap(
      ({ property, lentBy }) => (property === id && lentBy) || [],
    );
  }

  /** One for each defect and target that was met: with the user's case if that was shrunk, and else with its own. */
  async findings(): Promise<Finding[]> {
    const { shrinksFirst } = this.#setting;
    const met = this.#met.toSorted((left, right) => left.name.localeCompare(right.name) || left.target - right.target);
    if (shrinksFirst)
      return met.map(({ name, target, smallest }) => {
        const { data, record: defect, file } = this.#defect(name);
        return {
          ...findingOf(smallest, data.seed, this.targets[target]!),
          status: 'known',
          shrunk: true,
          defect,
          file,
        };
      });
    const named = [...new Set(met.map(({ name }) => this.#defect(name)))];
    const checks = await new Rechecker(this.#rechecker.bed, named).checkKnown(
      met.map(({ smallest }) => smallest.property),
    );
    const wasMet = ({ defect, targets: [id] }: Finding) =>
      met.some(({ name, target }) => name === defect?.name && this.targets[target]!.id === id);
    return findingsOf(checks).filter(wasMet);
  }

  #defect(name: string): KnownDefect {
    return this.#setting.defects.find(({ record }) => record.name === name)!;
  }

  /** Of several defects that match, those whose own case fails in the same way, if there are any. */
  async #explainers(evidence: Evidence, target: number, isShrunk = false): Promise<DefectRecord[]> {
    const { clause, symptom } = evidence.failure;
    const matching = (await this.#rechecker.explainers(evidence, target)).filter(
      ({ name }) => !isShrunk || !needsMore(evidence, this.#defect(name)),
    );
    const alike = matching.filter(({ name }) => {
      const { data } = this.#defect(name);
      return [data, ...data.related].some((recorded) => recorded.clause === clause && recorded.symptom === symptom);
    });
    return alike.length > 0 ? alike : matching;
  }

  /** A search suspects a hang early, so the first one of a kind gets the whole timeout. */
  async #unlessSlow(evidence: Evidence, target: number, names: readonly string[]): Promise<Evidence | undefined> {
    const key = `${evidence.failure.routine} ${target} ${names}`;
    if (evidence.failure.symptom !== 'hang' || this.#confirmedHangs.has(key)) return evidence;
    const { subject, timeout } = this.#setting;
    const [again] = (await tryFresh(subject, { ...evidence, target, hangSeconds: timeout })).evidence;
    if (again?.failure.symptom === 'hang') this.#confirmedHangs.add(key);
    return again;
  }

  /** One shrink serves all properties and targets if it ends at a known defect. */
  async #shrunk(start: Evidence, target: number, names: readonly string[]): Promise<Evidence> {
    const kind = `${signatureOf(start.failure)} ${names}`;
    const own = `${kind} ${start.property.id} ${target}`;
    if (!this.#smallest.has(kind)) this.#smallest.set(kind, this.#shrunkOnce(start, target, own));
    const shared = await this.#smallest.get(kind)!;
    return (await this.#explainers(shared, target, true)).length > 0 ? shared : this.#shrunkOnce(start, target, own);
  }

  #shrunkOnce(start: Evidence, target: number, key: string): Promise<Evidence> {
    const { suite, subject, timeout, isOverdue } = this.#setting;
    const waiver = waiverFor(suite, start.property, []);
    const shrink = async () => {
      const task = { subject, target, start, waiver, timeout, proveUpTo: 0, isOverdue, repeated: () => -1 };
      const { end } = await minimise(task);
      return end.kind === 'repeat' ? start : end.evidence;
    };
    if (!this.#smallest.has(key)) this.#smallest.set(key, shrink());
    return this.#smallest.get(key)!;
  }
}

/** Whether a smallest case needs a base, gaps or threads, though the defect shows without. It then has another cause. */
function needsMore({ property, inputs }: Evidence, { cases: [recorded] }: KnownDefect): boolean {
  const settings = (traits: readonly string[]) => traits.flatMap((trait) => SETTING_TRAITS[trait] ?? []);
  const needed = settings(recorded.property.input.traits(recorded.inputs));
  return settings(property.input.traits(inputs)).some((setting) => !needed.includes(setting));
}
